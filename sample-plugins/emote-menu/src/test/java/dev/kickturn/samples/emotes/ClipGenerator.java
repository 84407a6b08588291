package dev.kickturn.samples.emotes;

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
 * Writes the emotes. In the sample's folder, give this file to {@code java -cp
 * ../../runtime/cli/target/kickturn.jar}.
 */
public final class ClipGenerator {
  private static final int FRAMES_A_SECOND = 30;

  private ClipGenerator() {}

  public static void main(String[] arguments) {
    write("cartwheel", 1.2, Vector3.X, 1, 0.4);
    write("hop", 0.6, Vector3.Y, 0, 0.3);
    write("twirl", 1, Vector3.Y, 1, 0);
  }

  private static void write(String name, double seconds, Vector3 axis, int turns, double lift) {
    Transform hips = SkaterRig.LIVE_HIPS;
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(SkaterRig.HIPS + 1);
    long frames = Math.round(seconds * FRAMES_A_SECOND);
    for (int frame = 0; frame <= frames; frame++) {
      double share = (double) frame / frames;
      Rotation turn = Rotation.about(axis, 2 * Math.PI * turns * share);
      Vector3 rise = Vector3.Y.times(4 * lift * share * (1 - share));
      pose.set(
          SkaterRig.HIPS, Transform.of(turn.times(hips.rotation()), hips.position().plus(rise)));
      motion.add(share * seconds, pose);
    }
    OutputFiles.writeIfChanged(
        Path.of("src", "main", "clips", "emotes", name + ".fas"),
        FasWriter.write(FasContent.of(motion.build())));
  }
}
