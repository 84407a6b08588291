package dev.kickturn.cli;

import dev.kickturn.authoring.internal.recipe.Kitchen;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bake", description = "Makes the clip that a recipe describes, as the build does.")
final class BakeCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A name.clip.yaml file.")
  private Path recipe;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.fas",
      description = "The clip to write.")
  private Path output;

  @Override
  public Integer call() throws IOException {
    Kitchen kitchen = new Kitchen(Path.of(""));
    byte[] file = kitchen.bake(recipe);
    for (Path input : kitchen.inputs()) {
      if (Files.exists(output) && Files.isSameFile(input, output)) {
        throw badCall(
            output + " is the recipe or one of its sources; choose another name for the clip");
      }
    }
    OutputFiles.writeIfChanged(output, file);
    kitchen.warnings().forEach(warning -> out().println("warning: " + warning));
    FasFile clip = FasFile.read(output.toString(), file);
    out()
        .println(
            "Wrote "
                + output
                + ": "
                + Text.seconds(clip.duration())
                + ", "
                + Text.count(clip.header().joints(), "joint")
                + ".");
    return Kickturn.FINE;
  }
}
