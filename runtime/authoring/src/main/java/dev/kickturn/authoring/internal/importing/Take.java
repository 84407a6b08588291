package dev.kickturn.authoring.internal.importing;

import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One animation on its file's own skeleton, in the file's units and axes.
 *
 * @param rate the frames a second that it has, or infinity if it is made of curves
 * @param standardised whether its format fixes the unit, and Y as the vertical
 */
record Take(Skeleton skeleton, double duration, double rate, boolean standardised, Joints joints) {
  static final int MOST_JOINTS = 20_000;
  static final int DEEPEST = 200;

  /** The most numbers that the keys of one animation may hold. */
  static final int MOST_NUMBERS = 16_000_000;

  /** Gives a joint in its parent's frame. */
  interface Joints {
    Transform at(int joint, double seconds);
  }

  List<String> names() {
    return IntStream.range(0, skeleton.joints()).mapToObj(j -> skeleton.joint(j).name()).toList();
  }

  /** The joints from the root down to this one. */
  List<Integer> pathTo(int joint) {
    List<Integer> path = new ArrayList<>();
    for (int at = joint; at != Skeleton.NO_PARENT; at = skeleton.joint(at).parent()) {
      path.add(0, at);
    }
    return path;
  }
}
