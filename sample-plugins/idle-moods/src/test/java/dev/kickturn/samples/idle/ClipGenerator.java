package dev.kickturn.samples.idle;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.OutputFiles;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import java.nio.file.Path;

/**
 * Writes the clips. In the sample's folder, give this file to {@code java -cp
 * ../../runtime/cli/target/kickturn.jar}.
 */
public final class ClipGenerator {
  private static final int FRAMES_A_SECOND = 15;

  private ClipGenerator() {}

  public static void main(String[] arguments) {
    write("sway", 3, Vector3.Z, 0, 3, 0);
    write("look_around", 2, Vector3.Y, 0, 35, 0);
    write("stretch", 1.6, Vector3.X, 0, 10, -0.12);
    write("moods/proud", 0.8, Vector3.Y, 0, 12, 0.05);
    write("moods/sore", 2, Vector3.X, 12, 3, -0.03);
    write("moods/sore-r", 2, Vector3.X, -12, 3, -0.03);
  }

  /** The hips swing to and fro about a lean, in degrees, and end as they began. */
  private static void write(
      String name, double seconds, Vector3 axis, double lean, double swing, double lift) {
    Transform hips = SkaterRig.LIVE_HIPS;
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(SkaterRig.HIPS + 1);
    long frames = Math.round(seconds * FRAMES_A_SECOND);
    for (int frame = 0; frame <= frames; frame++) {
      double share = (double) frame / frames;
      double phase = 2 * Math.PI * share;
      Rotation turn = Rotation.about(axis, Math.toRadians(lean + swing * StrictMath.sin(phase)));
      Vector3 rise = Vector3.Y.times(lift * (1 - StrictMath.cos(phase)) / 2);
      pose.set(
          SkaterRig.HIPS, Transform.of(turn.times(hips.rotation()), hips.position().plus(rise)));
      motion.add(share * seconds, pose);
    }
    OutputFiles.writeIfChanged(
        Path.of("src", "main", "clips", name + ".fas"),
        FasWriter.write(FasContent.of(motion.build())));
  }
}
