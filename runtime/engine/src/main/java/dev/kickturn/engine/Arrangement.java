package dev.kickturn.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Which tracks meet on which joints. It is worked out when that changes, so that a frame only
 * blends whole runs of joints, each with one share for a track.
 */
final class Arrangement {
  /** The value of {@link #spriteFrame} when no flipbook has any weight. */
  static final int NO_SPRITE = -1;

  private final Run[] runs;
  private final Track[] flipbooks;
  private final double[] shares;

  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Run(Part part, int start, int end, Track[] tracks) {}

  /** The tracks come in the order that they were started. */
  Arrangement(Track[] active, int joints) {
    Track[] tracks = active.clone();
    Arrays.sort(tracks, Comparator.comparing(Track::priority).reversed());
    List<Run> found = new ArrayList<>();
    for (Part part : Part.values()) {
      addRuns(part, tracks, joints, found);
    }
    runs = found.toArray(Run[]::new);
    flipbooks =
        Arrays.stream(tracks)
            .filter(it -> it.asset().content() instanceof Flipbook)
            .toArray(Track[]::new);
    shares = new double[tracks.length];
  }

  void blend(Pose base, Pose out, Blender blender) {
    for (Run run : runs) {
      blend(run, base, out, blender);
    }
  }

  /** The frame of the flipbook with the largest share; of equals, the one started last. */
  int spriteFrame() {
    Weights.share(flipbooks, shares);
    int best = 0;
    for (int i = 1; i < flipbooks.length; i++) {
      if (shares[i] > shares[best]
          || (shares[i] == shares[best] && flipbooks[i].serial() > flipbooks[best].serial())) {
        best = i;
      }
    }
    return flipbooks.length == 0 || shares[best] == 0
        ? NO_SPRITE
        : ((Flipbook) flipbooks[best].asset().content()).frameAt(flipbooks[best].time());
  }

  /** Folds the tracks in one at a time, and the base last. For vectors that is the weighted sum. */
  private void blend(Run run, Pose base, Pose out, Blender blender) {
    double taken = Weights.share(run.tracks, shares);
    Pose sum = base;
    double folded = 0;
    int count = 0;
    for (int i = 0; i < run.tracks.length; i++) {
      if (shares[i] > 0) {
        Pose sampled = run.tracks[i].sampler().at(run.tracks[i].time(), blender);
        folded += shares[i];
        if (count++ > 0) {
          blender.blend(
              run.part, sum, sampled, (float) (shares[i] / folded), out, run.start, run.end);
        }
        sum = count == 1 ? sampled : out;
      }
    }
    if (count == 0) {
      out.copyFrom(base, run.part, run.start, run.end);
    } else if (count == 1 || taken < 1) {
      // Also at full weight, where it normalises a stored rotation.
      blender.blend(run.part, base, sum, (float) taken, out, run.start, run.end);
    }
  }

  private static void addRuns(Part part, Track[] tracks, int joints, List<Run> runs) {
    JointSet[] written = new JointSet[tracks.length];
    BitSet bounds = new BitSet();
    bounds.set(joints);
    for (int i = 0; i < tracks.length; i++) {
      written[i] = tracks[i].sampler().joints().and(tracks[i].mask().joints(part));
      Arrays.stream(written[i].runs(joints)).forEach(bounds::set);
    }
    for (int start = 0; start < joints; start = bounds.nextSetBit(start + 1)) {
      List<Track> meeting = new ArrayList<>();
      for (int i = 0; i < tracks.length; i++) {
        if (written[i].contains(start)) {
          meeting.add(tracks[i]);
        }
      }
      runs.add(new Run(part, start, bounds.nextSetBit(start + 1), meeting.toArray(Track[]::new)));
    }
  }
}
