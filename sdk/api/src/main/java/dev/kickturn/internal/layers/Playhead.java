package dev.kickturn.internal.layers;

import dev.kickturn.layers.Layer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A track's clock, which announces the markers and laps that it passes. */
final class Playhead {
  private static final double ROUNDING = 1e-6;
  private static final int MOST_LAPS = 1000;

  /** A handler for the markers of one name, or with no name for each lap. */
  private record Listener(@Nullable String marker, Runnable handler) {}

  double time;
  double speed = 1;
  boolean loops;

  private final FileLayer layer;
  private final double length;
  private final List<Listener> listeners = new ArrayList<>();

  /** Whether a marker at this very time is still to be announced. */
  private boolean atStart = true;

  private int jumps;

  Playhead(FileLayer layer) {
    this.layer = layer;
    length = layer.duration();
  }

  void listen(@Nullable String marker, Runnable handler) {
    boolean known = marker == null;
    for (Layer.Marker each : layer.marked) {
      known |= each.name().equals(marker);
    }
    if (!known) {
      throw new IllegalArgumentException(layer.name() + " has no marker \"" + marker + "\"");
    }
    listeners.add(new Listener(marker, handler));
  }

  void setSpeed(double speed) {
    this.speed = speed;
    if (atStart) {
      time = speed < 0 ? length : 0;
    }
  }

  void jumpTo(double seconds) {
    time = Math.max(0, Math.min(length, seconds));
    atStart = false;
    jumps++;
  }

  /** Returns the seconds that were left over at its end, or -1 if it has not ended. */
  double advance(double seconds) {
    boolean forwards = speed > 0;
    double pace = Math.abs(speed);
    double left = seconds * pace;
    int before = jumps;
    for (int lap = 1; speed != 0 && jumps == before; lap++) {
      double toEnd = forwards ? length - time : time;
      boolean ends = left >= toEnd - ROUNDING;
      moveTo(ends ? (forwards ? length : 0) : time + (forwards ? left : -left), forwards);
      if (!ends || jumps != before) {
        break;
      }
      left = Math.max(0, left - toEnd);
      if (!loops || length <= ROUNDING) {
        return left / pace;
      }
      left = lap < MOST_LAPS ? left : left % length;
      time = forwards ? 0 : length;
      atStart = true;
      announce(null);
    }
    return -1;
  }

  /** A handler that seeks ends the move, and one that pauses holds the clock at its marker. */
  private void moveTo(double to, boolean forwards) {
    double from = time;
    boolean fromCounts = atStart;
    int before = jumps;
    double pausedAt = -1;
    time = to;
    atStart = false;
    Layer.Marker[] markers = layer.marked;
    for (int i = 0; i < markers.length && jumps == before; i++) {
      Layer.Marker marker = markers[forwards ? i : markers.length - 1 - i];
      double at = marker.time();
      boolean passed =
          at == from ? fromCounts : at >= Math.min(from, to) && at <= Math.max(from, to);
      if (passed && (pausedAt < 0 || at == pausedAt)) {
        announce(marker.name());
        pausedAt = speed == 0 ? at : -1;
      }
    }
    if (pausedAt >= 0 && jumps == before) {
      jumpTo(pausedAt);
    }
  }

  private void announce(@Nullable String marker) {
    for (int i = 0, count = listeners.size(); i < count; i++) {
      Listener listener = listeners.get(i);
      if (Objects.equals(marker, listener.marker())) {
        listener.handler().run();
      }
    }
  }
}
