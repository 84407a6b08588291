package dev.kickturn.engine;

/** One motion laid over a base pose, through a mask. Not for sharing between threads. */
public final class Track {
  private final Motion motion;
  private final Pose sampled;
  private final Blender blender;
  private final int[] rotationRuns;
  private final int[] positionRuns;
  private final int[] scaleRuns;

  /** Joints of the mask that the motion does not have are left to the base pose. */
  public Track(Motion motion, Mask mask) {
    int joints = motion.joints();
    this.motion = motion;
    sampled = new Pose(joints);
    blender = new Blender(joints);
    rotationRuns = mask.rotations().runs(joints);
    positionRuns = mask.positions().runs(joints);
    scaleRuns = mask.scales().runs(joints);
  }

  /**
   * Moves {@code pose} towards the motion's pose at {@code seconds}, without allocating.
   *
   * @param weight from 0, the pose as it is, to 1, the motion's
   * @param pose has at least the motion's joints
   */
  public void apply(double seconds, float weight, Pose pose) {
    motion.sample(seconds, sampled, blender);
    for (int i = 0; i < rotationRuns.length; i += 2) {
      blender.rotations(pose, sampled, weight, pose, rotationRuns[i], rotationRuns[i + 1]);
    }
    blendVectors(Pose.POSITION, positionRuns, weight, pose);
    blendVectors(Pose.SCALE, scaleRuns, weight, pose);
  }

  private void blendVectors(int first, int[] runs, float weight, Pose pose) {
    for (int i = 0; i < runs.length; i += 2) {
      blender.vectors(first, pose, sampled, weight, pose, runs[i], runs[i + 1]);
    }
  }
}
