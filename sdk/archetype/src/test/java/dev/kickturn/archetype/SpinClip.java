package dev.kickturn.archetype;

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
 * Writes the clip that a new plugin starts with. In the module's folder, give this file to {@code
 * java -cp ../../runtime/cli/target/kickturn.jar}.
 */
public final class SpinClip {
  static final Path FILE =
      Path.of("src/main/resources/archetype-resources/src/main/clips/spin.fas");

  private static final int FRAMES_A_SECOND = 60;
  private static final double TAKEOFF = 0.1;
  private static final double LANDING = 0.8;

  /** A rider stands across the board. */
  private static final double RIDING = Math.PI / 2;

  private SpinClip() {}

  public static void main(String[] arguments) {
    OutputFiles.writeIfChanged(FILE, bytes());
  }

  /** One second of the hips alone, which turn once between takeoff and landing. */
  static byte[] bytes() {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(SkaterRig.HIPS + 1);
    for (int frame = 0; frame <= FRAMES_A_SECOND; frame++) {
      double time = (double) frame / FRAMES_A_SECOND;
      double air = Math.max(0, Math.min(1, (time - TAKEOFF) / (LANDING - TAKEOFF)));
      double eased = air * air * (3 - 2 * air);
      Rotation turn = Rotation.about(Vector3.Y, RIDING + 2 * Math.PI * eased);
      Transform hips = SkaterRig.LIVE_HIPS;
      pose.set(SkaterRig.HIPS, Transform.of(turn.times(hips.rotation()), hips.position()));
      motion.add(time, pose);
    }
    return FasWriter.write(FasContent.of(motion.build()).withMarks(TAKEOFF, LANDING));
  }
}
