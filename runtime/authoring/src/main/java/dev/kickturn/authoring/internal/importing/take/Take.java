package dev.kickturn.authoring.internal.importing.take;

import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One animation on its file's own skeleton, in the file's units and axes.
 *
 * @param rate the frames a second that it has, or infinity if it is made of curves
 * @param standardised whether its format fixes the unit, and Y as the vertical
 */
public record Take(
    Skeleton skeleton,
    double duration,
    double rate,
    boolean standardised,
    Joints joints,
    Hints hints) {
  public static final int MOST_JOINTS = 20_000;
  public static final int DEEPEST = 200;

  /** The most numbers that the keys of one animation may hold. */
  public static final int MOST_NUMBERS = 16_000_000;

  /** Gives a joint in its parent's frame. */
  public interface Joints {
    Transform at(int joint, double seconds);
  }

  public Take(
      Skeleton skeleton, double duration, double rate, boolean standardised, Joints joints) {
    this(skeleton, duration, rate, standardised, joints, Hints.NONE);
  }

  /** The seconds from its first key to the next; infinity if there is none. */
  public double firstStep() {
    List<Double> keys = hints.keyTimes();
    return keys.size() > 1 ? keys.get(1) - keys.get(0) : Double.isFinite(rate) ? 1 / rate : rate;
  }

  /** Whether Assimp has put it in, to hold a part of the transform of the joint below it. */
  public boolean isHelper(int joint) {
    return skeleton.joint(joint).name().contains("$AssimpFbx$");
  }

  /** Passing over helpers, as does {@link #children}. */
  public int parent(int joint) {
    int parent = skeleton.joint(joint).parent();
    return parent != Skeleton.NO_PARENT && isHelper(parent) ? parent(parent) : parent;
  }

  /** Those of each joint that has any, in the file's order. */
  public Map<Integer, List<Integer>> children() {
    return IntStream.range(0, skeleton.joints())
        .filter(it -> !isHelper(it))
        .boxed()
        .collect(Collectors.groupingBy(this::parent));
  }

  /** Each joint in the world, at rest. */
  public List<Transform> restingPlaces() {
    List<Transform> world = new ArrayList<>();
    for (int index = 0; index < skeleton.joints(); index++) {
      Skeleton.Joint joint = skeleton.joint(index);
      world.add(
          joint.parent() == Skeleton.NO_PARENT
              ? joint.rest()
              : world.get(joint.parent()).compose(joint.rest()));
    }
    return world;
  }

  /** The end of a BVH file's bone has an empty one. */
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
