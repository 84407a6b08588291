package dev.kickturn.engine;

/**
 * Interpolates between poses: positions and scales in a line, rotations along the short arc. It
 * owns the working memory for that, so each thread needs its own.
 *
 * <p>Every loop here is short, has one index and no branch, which is what the JIT vectorises.
 */
public final class Blender {
  private final int capacity;
  private final Slerp slerp;

  /** A blender for poses of up to this many joints. */
  public Blender(int joints) {
    capacity = Amounts.checkJoints(joints);
    slerp = new Slerp(joints);
  }

  /**
   * Writes the pose that is {@code share} of the way from {@code from} to {@code to}, for the
   * joints that all three have. {@code out} may be one of the two.
   *
   * @param share from 0 to 1
   * @throws IllegalArgumentException if they have more joints than this blender was made for
   */
  public void blend(Pose from, Pose to, float share, Pose out) {
    int joints = checkFits(Math.min(out.joints(), Math.min(from.joints(), to.joints())));
    blend(Part.SCALE, from, to, share, out, 0, joints);
    blend(Part.ROTATION, from, to, share, out, 0, joints);
    blend(Part.POSITION, from, to, share, out, 0, joints);
  }

  /** As {@link #blend(Pose, Pose, float, Pose)}, for poses that {@link #areNear}. */
  void blendNear(Pose from, Pose to, float share, Pose out) {
    int joints = checkFits(Math.min(out.joints(), from.joints()));
    blend(Part.SCALE, from, to, share, out, 0, joints);
    slerp.blendNear(from.channels, to.channels, share, out.channels, joints);
    blend(Part.POSITION, from, to, share, out, 0, joints);
  }

  boolean areNear(Pose from, Pose to) {
    return slerp.areNear(from.channels, to.channels, from.joints());
  }

  void blend(Part part, Pose from, Pose to, float share, Pose out, int start, int end) {
    if (part == Part.ROTATION) {
      slerp.blend(from.channels, to.channels, share, out.channels, start, end);
      return;
    }
    for (int channel = part.firstChannel; channel < part.endChannel; channel++) {
      line(from.channels[channel], to.channels[channel], share, out.channels[channel], start, end);
    }
  }

  private int checkFits(int joints) {
    if (joints > capacity) {
      throw new IllegalArgumentException(
          "This blender was made for " + capacity + " joints, not " + joints);
    }
    return joints;
  }

  private static void line(float[] from, float[] to, float share, float[] out, int start, int end) {
    for (int j = start; j < end; j++) {
      out[j] = from[j] + (to[j] - from[j]) * share;
    }
  }
}
