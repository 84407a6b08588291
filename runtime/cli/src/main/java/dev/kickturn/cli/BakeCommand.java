package dev.kickturn.cli;

import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "bake",
    description = "Makes the clip or layer that a recipe describes, as the build does.")
final class BakeCommand extends ClipCommand {
  @Parameters(paramLabel = "FILE", description = "A name.clip.yaml or name.layer.yaml file.")
  private Path recipe;

  @Override
  boolean makesLayer() {
    return PackagePaths.isLayerRecipe(recipe.toString());
  }

  @Override
  LoadedClip make() {
    return LoadedClip.bake(recipe);
  }
}
