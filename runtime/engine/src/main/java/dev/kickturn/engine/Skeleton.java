package dev.kickturn.engine;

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
    return JointSet.range(root, joints()).filter(joint -> isWithin(joint, root));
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
    int parent = joint(joint).parent();
    return parent == NO_PARENT ? pose.get(joint) : world(pose, parent).compose(pose.get(joint));
  }

  private boolean isWithin(int joint, int root) {
    int ancestor = joint;
    while (ancestor > root) {
      ancestor = joint(ancestor).parent();
    }
    return ancestor == root;
  }
}
