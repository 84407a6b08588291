package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;

/**
 * Collects a run of joints as a motion. A joint that changes only by rounding is kept exactly
 * still, since a file stores only such a joint once.
 */
final class Frames {
  private static final float ROUNDING = 5e-7f;

  private final Motion.Builder motion = Motion.builder();
  private final int first;
  private final Pose kept;
  private final float[] before = new float[Pose.CHANNELS];
  private final float[] now = new float[Pose.CHANNELS];

  Frames(int first, int joints) {
    this.first = first;
    kept = new Pose(joints);
  }

  void add(double seconds, Pose pose) {
    for (int joint = 0; joint < kept.joints(); joint++) {
      kept.get(joint, before, 0);
      pose.get(first + joint, now, 0);
      if (motion.frames() == 0 || hasMoved()) {
        kept.set(joint, now, 0);
      }
    }
    motion.add(seconds, kept);
  }

  Motion motion() {
    return motion.build();
  }

  private boolean hasMoved() {
    for (int channel = 0; channel < Pose.CHANNELS; channel++) {
      if (Math.abs(now[channel] - before[channel]) > ROUNDING) {
        return true;
      }
    }
    return false;
  }
}
