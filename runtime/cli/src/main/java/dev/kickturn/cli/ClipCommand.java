package dev.kickturn.cli;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** A command that makes a clip and writes it. */
abstract class ClipCommand extends Subcommand {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.fas",
      description = "The clip to write.")
  private Path output;

  abstract LoadedClip make();

  @Override
  public final Integer call() {
    if (!PackagePaths.hasExtension(output.toString(), "fas")) {
      throw badCall("The output's name must end in .fas, unlike " + output);
    }
    LoadedClip clip = make();
    Outputs.check(output, "FAS", clip.inputs());
    OutputFiles.writeIfChanged(output, clip.bytes());
    clip.warnings().forEach(out()::println);
    out()
        .println(
            "Wrote %s: %s, %s."
                .formatted(
                    output,
                    Text.seconds(clip.file().duration()),
                    Text.count(clip.file().header().joints(), "joint")));
    return Kickturn.FINE;
  }
}
