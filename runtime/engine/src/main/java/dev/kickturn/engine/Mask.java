package dev.kickturn.engine;

/** The joints whose rotation, position and scale a track writes. */
public record Mask(JointSet rotations, JointSet positions, JointSet scales) {
  /** Leaves nothing out, of any rig. */
  public static final Mask ALL = of(JointSet.range(0, Pose.MOST_JOINTS));

  /** A mask that writes all three for these joints. */
  public static Mask of(JointSet joints) {
    return new Mask(joints, joints, joints);
  }

  JointSet joints(Part part) {
    return switch (part) {
      case SCALE -> scales;
      case ROTATION -> rotations;
      case POSITION -> positions;
    };
  }
}
