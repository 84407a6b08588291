package dev.kickturn.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "bake", description = "Makes the clip that a recipe describes, as the build does.")
final class BakeCommand extends ClipCommand {
  @Parameters(paramLabel = "FILE", description = "A name.clip.yaml file.")
  private Path recipe;

  @Override
  LoadedClip make() {
    return LoadedClip.bake(recipe);
  }
}
