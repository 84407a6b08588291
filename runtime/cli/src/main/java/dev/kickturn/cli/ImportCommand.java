package dev.kickturn.cli;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Imported;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.authoring.internal.importing.JointMap;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.OutputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
final class ImportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A .bvh, .gltf, .glb, .rbxmx or .clip file.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.fas",
      description = "The clip to write.")
  private Path output;

  @Option(
      names = "--animation",
      paramLabel = "NAME",
      description = "Which animation to take, if the file has several.")
  private @Nullable String animation;

  @Option(
      names = "--joints",
      paramLabel = "MAP.yaml",
      description = "Overrides the matching, with lines like `LeftArm: upper_arm.L`.")
  private @Nullable Path joints;

  @Option(
      names = "--rig",
      paramLabel = "RECORDING",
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
  private double rate = ImportOptions.HIGHEST_RATE;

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

  @Override
  public Integer call() {
    ImportOptions options = options();
    refuseToOverwrite(Stream.of(file, joints, rig).filter(Objects::nonNull));
    if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".fas")) {
      throw badCall("The output's name must end in .fas, unlike " + output);
    }
    Imported imported = Importer.read(file.toString(), file, options);
    refuseToOverwrite(imported.inputs().stream());
    byte[] clip = FasWriter.write(imported.clip());
    FasFile.read(file + ", as a clip", clip);
    OutputFiles.write(output, out -> out.write(clip));

    out().println(file + ":");
    imported.report().forEach(line -> out().println("  " + line));
    imported.warnings().forEach(warning -> out().println(file + ": warning: " + warning));
    out().println("Wrote " + output);
    if (!findMarks && imported.clip().takeoff() < 0) {
      out().println("To replace a trick it needs a takeoff: add --find-marks, or use a recipe.");
    }
    return Kickturn.FINE;
  }

  private ImportOptions options() {
    ImportOptions options;
    try {
      options = ImportOptions.DEFAULT.withRate(rate).withTurn(turn).withFindMarks(findMarks);
    } catch (IllegalArgumentException e) {
      throw badCall(String.valueOf(e.getMessage()));
    }
    if (up != null) {
      if (!up.matches("[YyZz]")) {
        throw badCall("--up must be Y or Z, not " + up);
      }
      options = options.withUp(ImportOptions.Up.valueOf(up.toUpperCase(Locale.ROOT)));
    }
    if (animation != null) {
      options = options.withAnimation(animation);
    }
    if (joints != null) {
      options = options.withJointMap(JointMap.read(joints));
    }
    return rig == null ? options : options.withRig(FasFile.read(rig.toString(), rig).decode());
  }

  private void refuseToOverwrite(Stream<Path> inputs) {
    if (Files.exists(output) && inputs.filter(Files::exists).anyMatch(this::isOutput)) {
      throw badCall(output + " is one of the inputs; give the output another name");
    }
  }

  private boolean isOutput(Path input) {
    try {
      return Files.isSameFile(input, output);
    } catch (IOException e) {
      throw InvalidInputException.unreadable(input.toString(), e);
    }
  }
}
