package dev.kickturn.cli;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** A command that makes a clip and writes it. */
abstract class ClipCommand extends Subcommand {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.fas",
      description = "The clip to write; for a layer's recipe, OUT.layer.")
  private Path output;

  abstract LoadedClip make();

  boolean makesLayer() {
    return false;
  }

  @Override
  public final Integer call() {
    String extension = makesLayer() ? "layer" : "fas";
    if (!PackagePaths.hasExtension(output.toString(), extension)) {
      throw badCall("The output's name must end in ." + extension + ", unlike " + output);
    }
    LoadedClip clip = make();
    Outputs.check(output, makesLayer() ? "KTL" : "FAS", clip.inputs());
    OutputFiles.writeIfChanged(output, clip.bytes());
    clip.warnings().forEach(out()::println);
    out().println("Wrote " + output + ": " + clip.summary() + ".");
    return Kickturn.FINE;
  }
}
