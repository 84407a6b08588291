package dev.kickturn.engine;

import java.util.List;

/** A track's place in its content. It announces the markers and the laps that it passes. */
final class Playhead {
  /** An end this many seconds away counts as reached, since a duration is a float. */
  private static final double ROUNDING = 1e-6;

  /** The laps of one run that are announced. A speed may come from another computer. */
  private static final int MOST_LAPS = 1000;

  private final Track track;
  private final double length;
  private final List<Marker> markers;
  private double time;
  private boolean atStartOfLap;

  /** Counts jumps, so that a run can tell that a listener has moved or ended the track. */
  private int jumps;

  Playhead(Track track, Asset asset) {
    this.track = track;
    length = asset.content().duration();
    markers = asset.markers();
  }

  double time() {
    return time;
  }

  double distanceToEnd(boolean forwards) {
    return forwards ? length - time : time;
  }

  void rewind(boolean forwards) {
    jumpTo(forwards ? 0 : length);
    atStartOfLap = true;
  }

  void jumpTo(double seconds) {
    time = Math.max(0, Math.min(length, seconds));
    atStartOfLap = false;
    jumps++;
  }

  /** Covers a distance in the content's seconds. Returns whether it has come to rest at an end. */
  boolean run(double distance, boolean forwards) {
    double left = Math.min(distance, Double.MAX_VALUE);
    for (int lap = 1; ; lap++) {
      double toEnd = distanceToEnd(forwards);
      boolean reachesEnd = left >= toEnd - ROUNDING;
      double end = forwards ? length : 0;
      if (!moveTo(reachesEnd ? end : time + (forwards ? left : -left), forwards) || !reachesEnd) {
        return false;
      }
      if (track.ending() != Ending.LOOP || length <= ROUNDING) {
        return true;
      }
      left = Math.max(0, left - toEnd);
      if (lap >= MOST_LAPS || !track.hasListeners()) {
        left %= length;
      }
      rewind(forwards);
      int before = jumps;
      track.announce(TrackListener::looped);
      if (jumps != before || track.speed() == 0) {
        return false;
      }
    }
  }

  /** Returns false if a listener has taken over. One that pauses holds the track at its marker. */
  private boolean moveTo(double to, boolean forwards) {
    int before = jumps;
    double from = time;
    boolean fromCounts = atStartOfLap;
    time = to;
    atStartOfLap = false;
    double pausedAt = Double.NaN;
    for (int i = 0; i < markers.size() && jumps == before; i++) {
      Marker marker = markers.get(forwards ? i : markers.size() - 1 - i);
      double at = marker.time();
      boolean passed =
          at == from ? fromCounts : at >= Math.min(from, to) && at <= Math.max(from, to);
      if (passed && (Double.isNaN(pausedAt) || at == pausedAt)) {
        track.announce(marker);
        pausedAt = track.speed() == 0 ? at : Double.NaN;
      }
    }
    if (jumps == before && !Double.isNaN(pausedAt)) {
      jumpTo(pausedAt);
    }
    return jumps == before;
  }
}
