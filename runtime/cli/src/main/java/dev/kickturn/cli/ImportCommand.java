package dev.kickturn.cli;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Imported;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.authoring.internal.importing.fbx.FbxConverter;
import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.authoring.internal.importing.retargeting.Travel;
import dev.kickturn.authoring.internal.importing.retargeting.UpAxis;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Puts a motion file on the skater, and prints what was matched and found.")
final class ImportCommand extends ClipCommand {
  private static final double HIGHEST_RATE = 60;

  @Parameters(
      paramLabel = "FILE",
      description = "An .fbx, .bvh, .gltf, .glb, .vrma, .rbxmx, .clip or .fas file.")
  private Path file;

  @Option(
      names = "--animation",
      paramLabel = "NAME",
      description = "Which animation to take, if the file has several.")
  private @Nullable String animation;

  @Option(
      names = "--joints",
      paramLabel = "MAP",
      description =
          "A YAML file that overrides the matching, with lines like `LeftArm: upper_arm.L`.")
  private @Nullable Path joints;

  @Option(
      names = "--rig",
      paramLabel = "CLIP",
      description = {
        "A clip recorded in the game, for the joints that are not public.",
        "Without it the result suits only the simulator."
      })
  private @Nullable Path rig;

  @Option(names = "--find-marks", description = "Mark the highest jump's takeoff and landing.")
  private boolean findMarks;

  @Option(
      names = "--rate",
      paramLabel = "FRAMES",
      description = "The most frames a second, from 1 to 60, which is the default.")
  private double rate = HIGHEST_RATE;

  @Option(
      names = "--up",
      paramLabel = "Y|Z",
      description = "The file's vertical, if found wrongly.")
  private @Nullable String up;

  @Option(
      names = "--turn",
      paramLabel = "DEGREES",
      description = "Turns him to his left: 90 is a goofy stance on the board, and -90 regular.")
  private double turn;

  @Option(
      names = "--trim",
      arity = "2",
      paramLabel = "FROM TO",
      hideParamSyntax = true,
      description = "Take only the part between these two times, in seconds.")
  private List<Double> trim = new ArrayList<>();

  @Option(
      names = "--travel",
      paramLabel = "auto|keep|remove",
      description =
          "Whether he goes where the file's steps take him. By default he does, unless he walks away.")
  private Travel travel = Travel.AUTO;

  @Override
  LoadedClip make() {
    Imported imported = Importer.read(file.toString(), file, options());
    out().println(file + ":");
    imported.report().forEach(line -> out().println("  " + line));
    if (!findMarks && imported.clip().takeoff() < 0) {
      out().println("To replace a trick it needs a takeoff: add --find-marks, or use a recipe.");
    }
    List<Path> inputs = new ArrayList<>(imported.inputs());
    Stream.of(joints, rig).filter(Objects::nonNull).forEach(inputs::add);
    return new LoadedClip(
        file,
        FasWriter.write(imported.clip()),
        inputs,
        imported.warnings().stream().map(warning -> file + ": " + warning).toList());
  }

  private ImportOptions options() {
    if (rate < 1 || rate > HIGHEST_RATE) {
      throw badCall("--rate must be from 1 to 60 frames a second, not " + Text.number(rate));
    }
    if (!Double.isFinite(turn)) {
      throw badCall("--turn must be a number of degrees, not " + turn);
    }
    if (up != null && !up.matches("[YyZz]")) {
      throw badCall("--up must be Y or Z, not " + up);
    }
    return ImportOptions.DEFAULT
        .withRate(rate)
        .withTurn(turn)
        .withTrim(part())
        .withFindMarks(findMarks)
        .withTravel(travel)
        .withAnimation(animation)
        .withUp(up == null ? null : UpAxis.valueOf(up.toUpperCase(Locale.ROOT)))
        .withJointMap(joints == null ? JointMap.EMPTY : JointMap.read(joints.toString(), joints))
        .withRig(rig == null ? null : Importer.readRig(rig.toString(), rig, FbxConverter.BUNDLED));
  }

  private ImportOptions.@Nullable Trim part() {
    if (trim.isEmpty()) {
      return null;
    }
    if (trim.size() != 2 || trim.get(0) < 0 || trim.get(1) < trim.get(0)) {
      throw badCall("--trim must be given once, with two times from 0 and the earlier one first");
    }
    return new ImportOptions.Trim(trim.get(0), trim.get(1));
  }
}
