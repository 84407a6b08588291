package dev.kickturn.samples.trickpack;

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
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * Writes the pack's clips. In the sample's folder, give this file to {@code java -cp
 * ../../runtime/cli/target/kickturn.jar}.
 */
public final class ClipGenerator {
  static final Path FOLDER = Path.of("src", "main", "clips");

  private static final int FRAMES_A_SECOND = 60;
  private static final double TAKEOFF = 0.1;
  private static final double LANDING = 0.8;
  private static final double END = 1;

  /** A goofy rider stands across the board, which lies along X, and so faces -Z. */
  private static final Rotation RIDING =
      Rotation.about(Vector3.Y, Math.PI / 2).times(SkaterRig.LIVE_HIPS.rotation());

  private ClipGenerator() {}

  public static void main(String[] arguments) {
    clips().forEach((name, bytes) -> OutputFiles.writeIfChanged(FOLDER.resolve(name), bytes));
  }

  static Map<String, byte[]> clips() {
    return Map.of(
        "shifty.fas", turn(Vector3.Y, share -> 70 * StrictMath.sin(Math.PI * share)),
        "backside_360.fas", turn(Vector3.Y, share -> 360 * share),
        "backside_720.fas", turn(Vector3.Y, share -> 720 * share),
        "frontside_360.fas", turn(Vector3.Y, share -> -360 * share),
        "frontside_720.fas", turn(Vector3.Y, share -> -720 * share),
        "backflip.fas", turn(Vector3.X, share -> 360 * share));
  }

  /** A clip of the hips alone, which turn by so many degrees as the air goes from 0 to 1. */
  private static byte[] turn(Vector3 axis, DoubleUnaryOperator degrees) {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(SkaterRig.HIPS + 1);
    for (int frame = 0; frame <= END * FRAMES_A_SECOND; frame++) {
      double time = (double) frame / FRAMES_A_SECOND;
      double air = Math.max(0, Math.min(1, (time - TAKEOFF) / (LANDING - TAKEOFF)));
      double eased = air * air * (3 - 2 * air);
      Rotation turn = Rotation.about(axis, Math.toRadians(degrees.applyAsDouble(eased)));
      pose.set(SkaterRig.HIPS, Transform.of(turn.times(RIDING), SkaterRig.LIVE_HIPS.position()));
      motion.add(time, pose);
    }
    return FasWriter.write(FasContent.of(motion.build()).withMarks(TAKEOFF, LANDING));
  }
}
