package dev.kickturn.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The joints that a {@link Mixer} drives. A {@link Motion} finds them by index, and {@link
 * Keyframes} by the names of the parts that they link. Immutable.
 */
public final class Rig {
  private final List<Joint> joints;
  private final int[] parents;
  private final Pose rest;

  /**
   * Links two parts: child = parent × inParent × the joint's pose × the inverse of inChild.
   *
   * @param active whether the joint moves its child; it is animated either way
   */
  public record Joint(
      String parent, String child, Transform inParent, Transform inChild, boolean active) {
    /** An active joint at the origin of both parts. */
    public Joint(String parent, String child) {
      this(parent, child, Transform.IDENTITY, Transform.IDENTITY, true);
    }
  }

  private Rig(List<Joint> joints, int[] parents, Pose rest) {
    this.joints = List.copyOf(joints);
    this.parents = parents;
    this.rest = rest;
  }

  /**
   * A rig whose poses are offsets from rest. A joint hangs on the nearest one before it whose child
   * is its parent, so parts may share a name; if there is none, on the root.
   */
  public static Rig of(List<Joint> joints) {
    Map<String, Integer> moved = new HashMap<>();
    Map<String, Joint> roots = new HashMap<>();
    int[] parents = new int[joints.size()];
    for (int index = 0; index < parents.length; index++) {
      Joint joint = joints.get(index);
      parents[index] = moved.getOrDefault(joint.parent(), Skeleton.NO_PARENT);
      Joint tooEarly = roots.get(joint.child());
      if (tooEarly != null) {
        throw new IllegalArgumentException(
            "The joint that moves %s must come before the one that moves its child %s"
                .formatted(joint.child(), tooEarly.child()));
      }
      if (parents[index] == Skeleton.NO_PARENT) {
        roots.put(joint.parent(), joint);
      }
      moved.put(joint.child(), index);
    }
    return new Rig(joints, parents, new Pose(parents.length));
  }

  /** A rig whose poses are the skeleton's local transforms. A root's parent has the empty name. */
  public static Rig of(Skeleton skeleton) {
    int[] parents =
        IntStream.range(0, skeleton.joints()).map(j -> skeleton.joint(j).parent()).toArray();
    List<Joint> joints =
        IntStream.range(0, parents.length)
            .mapToObj(
                j ->
                    new Joint(
                        parents[j] == Skeleton.NO_PARENT ? "" : skeleton.joint(parents[j]).name(),
                        skeleton.joint(j).name()))
            .toList();
    return new Rig(joints, parents, skeleton.restPose());
  }

  /** So many unrelated joints, named by their indices. A sprite needs one. */
  public static Rig flat(int joints) {
    return of(
        IntStream.range(0, Amounts.checkJoints(joints))
            .mapToObj(j -> new Joint("", Integer.toString(j)))
            .toList());
  }

  /** How many it has. */
  public int joints() {
    return joints.size();
  }

  public Joint joint(int index) {
    return joints.get(index);
  }

  /** The first joint that links these parts. */
  public OptionalInt indexOf(String parent, String child) {
    return IntStream.range(0, joints())
        .filter(j -> joint(j).parent().equals(parent) && joint(j).child().equals(child))
        .findFirst();
  }

  /** A new pose with every joint at rest. */
  public Pose restPose() {
    Pose pose = new Pose(joints());
    pose.copyFrom(rest);
    return pose;
  }

  int parentOf(int joint) {
    return parents[joint];
  }
}
