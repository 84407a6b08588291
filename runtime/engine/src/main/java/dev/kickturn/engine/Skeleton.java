package dev.kickturn.engine;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Named joints in a tree, each with its transform at rest. Immutable. */
public final class Skeleton {
  /** The parent of a joint that has none. */
  public static final int NO_PARENT = -1;

  private final List<Joint> joints;

  /** One joint. Its parent comes before it in the skeleton, or is {@link #NO_PARENT}. */
  public record Joint(String name, int parent, Transform rest) {}

  /**
   * A skeleton of these joints, which are known by their places in the list.
   *
   * @throws IllegalArgumentException if a joint does not come after its parent
   */
  public Skeleton(List<Joint> joints) {
    this.joints = List.copyOf(joints);
    for (int index = 0; index < joints.size(); index++) {
      Joint joint = joints.get(index);
      if (joint.parent() < NO_PARENT || joint.parent() >= index) {
        throw new IllegalArgumentException(
            "The parent of joint %s (%s) must come before it, but is %s"
                .formatted(index, joint.name(), joint.parent()));
      }
    }
  }

  /** How many it has. */
  public int joints() {
    return joints.size();
  }

  public Joint joint(int index) {
    return joints.get(index);
  }

  /** The first joint of this name. */
  public OptionalInt indexOf(String name) {
    return IntStream.range(0, joints()).filter(j -> joint(j).name().equals(name)).findFirst();
  }

  /** A joint and everything below it. */
  public JointSet subtree(int root) {
    BitSet within = new BitSet();
    for (int index = root; index < joints(); index++) {
      int parent = joint(index).parent();
      within.set(index, index == root || (parent >= root && within.get(parent)));
    }
    return JointSet.range(root, joints()).filter(within::get);
  }

  /** A new pose with every joint at rest. */
  public Pose restPose() {
    Pose pose = new Pose(joints());
    for (int index = 0; index < joints(); index++) {
      pose.set(index, joint(index).rest());
    }
    return pose;
  }

  /** Where a joint of a pose is in the world. */
  public Transform world(Pose pose, int joint) {
    Deque<Transform> fromRoot = new ArrayDeque<>();
    for (int link = joint; link != NO_PARENT; link = joint(link).parent()) {
      fromRoot.push(pose.get(link));
    }
    Transform world = fromRoot.pop();
    for (Transform child : fromRoot) {
      world = world.compose(child);
    }
    return world;
  }
}
