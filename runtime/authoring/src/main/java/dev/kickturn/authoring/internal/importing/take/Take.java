package dev.kickturn.authoring.internal.importing.take;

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
public record Take(
    Skeleton skeleton, double duration, double rate, boolean standardised, Joints joints) {
  public static final int MOST_JOINTS = 20_000;
  public static final int DEEPEST = 200;

  /** The most numbers that the keys of one animation may hold. */
  public static final int MOST_NUMBERS = 16_000_000;

  /** Gives a joint in its parent's frame. */
  public interface Joints {
    Transform at(int joint, double seconds);
  }

  public List<String> names() {
    return IntStream.range(0, skeleton.joints()).mapToObj(j -> skeleton.joint(j).name()).toList();
  }

  /** The joints from the root down to this one. */
  public List<Integer> pathTo(int joint) {
    List<Integer> path = new ArrayList<>();
    for (int at = joint; at != Skeleton.NO_PARENT; at = skeleton.joint(at).parent()) {
      path.add(0, at);
    }
    return path;
  }
}
