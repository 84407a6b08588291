package dev.kickturn.engine;

/** The joints whose rotation, position and scale a track writes. */
public record Mask(JointSet rotations, JointSet positions, JointSet scales) {
  /** A mask that writes all three for these joints. */
  public static Mask of(JointSet joints) {
    return new Mask(joints, joints, joints);
  }
}
