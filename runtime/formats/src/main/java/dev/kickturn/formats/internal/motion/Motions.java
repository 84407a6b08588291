package dev.kickturn.formats.internal.motion;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import java.util.function.BiConsumer;

/** Makes one motion from another. */
public final class Motions {
  private Motions() {}

  /** A copy, each of whose frames has been changed in place, given its time. */
  public static Motion change(Motion motion, BiConsumer<Float, Pose> change) {
    Motion.Builder changed = Motion.builder();
    Pose pose = new Pose(motion.joints());
    for (int frame = 0; frame < motion.frames(); frame++) {
      motion.frame(frame, pose);
      change.accept(motion.time(frame), pose);
      changed.add(motion.time(frame), pose);
    }
    return changed.build();
  }
}
