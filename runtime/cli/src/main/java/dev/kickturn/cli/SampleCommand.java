package dev.kickturn.cli;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import java.util.Locale;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sample",
    description = "Prints one joint at one time: scale x y z, rotation x y z w, position x y z.")
final class SampleCommand extends Subcommand {
  @Mixin private ClipArgument clip = new ClipArgument();

  @Option(
      names = "--joint",
      required = true,
      paramLabel = "JOINT",
      description = "A number from 0, a main joint's name such as Hips, or board.")
  private String joint;

  @Option(
      names = "--at",
      required = true,
      paramLabel = "SECONDS",
      description = "A time outside the clip gives its first or last frame.")
  private double seconds;

  @Override
  public Integer call() {
    boolean board = joint.equalsIgnoreCase("board");
    int index = board ? 0 : jointIndex();
    FasContent content = clip.read().file().decode();
    Motion motion = board ? content.board() : content.body();
    if (motion == null) {
      throw new InvalidInputException(clip.name(), "it has no board");
    }
    if (index >= motion.joints()) {
      throw new InvalidInputException(
          clip.name(), "it has joints 0 to " + (motion.joints() - 1) + ", and no joint " + index);
    }
    Pose pose = new Pose(1);
    pose.set(0, motion.sample(seconds, index));
    float[] values = new float[Pose.CHANNELS];
    pose.get(0, values, 0);
    StringJoiner line = new StringJoiner(" ");
    for (float value : values) {
      line.add(String.format(Locale.ROOT, "%.6f", value));
    }
    out().println(line);
    return Kickturn.FINE;
  }

  private int jointIndex() {
    if (joint.matches("\\d{1,9}")) {
      return Integer.parseInt(joint);
    }
    return SkaterRig.skeleton()
        .indexOf(joint)
        .orElseThrow(
            () ->
                badCall(
                    "--joint must be a number from 0, a name such as Hips, or board, not "
                        + Text.quote(joint)));
  }
}
