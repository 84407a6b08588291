package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** When a take's feet are on the ground. A span is the time from a frame to the next. */
final class Contacts {
  /**
   * Metres above the floor within which a foot counts as down, which allows for an uneven capture.
   */
  private static final double DOWN_WITHIN = 0.07;

  /** Metres a second, and seconds: the top of a hop is slow too, but only for a moment. */
  private static final double PLANTED_BELOW = 0.35;

  private static final double SHORTEST_STAND = 0.12;

  private final List<WorldPose> frames;
  private final WorldPose rest;
  private final double step;
  private final double floor;

  /** The frames are a part of the whole take, which gives the floor. The step is in seconds. */
  Contacts(WorldPose rest, List<WorldPose> frames, List<WorldPose> whole, double step) {
    this.rest = rest;
    this.frames = frames;
    this.step = step;
    double[] heights = whole.stream().mapToDouble(this::lowest).toArray();
    // Not the very lowest, which in a capture is a glitch. With no feet, the start is standing.
    floor =
        rest.feet().isEmpty()
            ? heights[0]
            : Arrays.stream(heights).sorted().toArray()[heights.length / 20];
  }

  boolean isDown(Bone foot, int span) {
    return rest.has(foot)
        && Math.max(sole(frames.get(span), foot), sole(frames.get(span + 1), foot)) - floor
            < DOWN_WITHIN;
  }

  /** Whether some foot is down, and its heel or its toes keep their place. */
  boolean isPlanted(int span) {
    return rest.feet().stream().anyMatch(foot -> isPlanted(foot, span));
  }

  boolean isPlanted(Bone foot, int span) {
    return isDown(foot, span) && speed(foot, span) < PLANTED_BELOW;
  }

  /** From 1 for a foot that is still, towards 0 for one that skims the ground. */
  double firmness(Bone foot, int span) {
    double pace = speed(foot, span) / PLANTED_BELOW;
    return 1 / (1 + pace * pace);
  }

  private double speed(Bone foot, int span) {
    WorldPose from = frames.get(span);
    WorldPose to = frames.get(span + 1);
    Vector3 ankle = to.position(foot).minus(from.position(foot));
    Vector3 toes = ankle.plus(to.toeLine(foot)).minus(from.toeLine(foot));
    return Math.min(ankle.length(), toes.length()) / step;
  }

  /** For each frame, how far the lower foot is off the ground. That is 0 wherever he stands. */
  double[] lifts() {
    double[] lifts = frames.stream().mapToDouble(frame -> lowest(frame) - floor).toArray();
    if (rest.feet().isEmpty()) {
      return lifts;
    }
    NavigableMap<Integer, Double> ground = new TreeMap<>();
    for (int start = 0, end = 0; start < lifts.length; start = ++end) {
      while (end + 1 < lifts.length && isPlanted(end)) {
        end++;
      }
      for (int frame = start; (end - start) * step >= SHORTEST_STAND && frame <= end; frame++) {
        ground.put(frame, lifts[frame]);
      }
    }
    return IntStream.range(0, lifts.length)
        .mapToDouble(frame -> Math.max(0, lifts[frame] - between(ground, frame)))
        .toArray();
  }

  private static double between(NavigableMap<Integer, Double> known, int frame) {
    Map.Entry<Integer, Double> before = known.floorEntry(frame);
    Map.Entry<Integer, Double> after = known.higherEntry(frame);
    if (before == null || after == null) {
      return before != null ? before.getValue() : after != null ? after.getValue() : 0;
    }
    double share = (double) (frame - before.getKey()) / (after.getKey() - before.getKey());
    return before.getValue() + share * (after.getValue() - before.getValue());
  }

  private double lowest(WorldPose frame) {
    return frame.feet().stream()
        .mapToDouble(foot -> sole(frame, foot))
        .min()
        .orElse(frame.position(Bone.HIPS).y());
  }

  /**
   * The height that the ankle would have if the foot stood flat where its heel or toes are lowest.
   */
  private double sole(WorldPose frame, Bone foot) {
    return frame.position(foot).y() + Math.min(0, frame.toeLine(foot).y() - rest.toeLine(foot).y());
  }
}
