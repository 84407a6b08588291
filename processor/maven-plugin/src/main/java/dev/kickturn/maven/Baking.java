package dev.kickturn.maven;

import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.processor.internal.clips.ClipFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.plugin.logging.Log;

/** Bakes a clip folder's recipes. Every build does, since a recipe's sources may lie anywhere. */
final class Baking {
  private Baking() {}

  /**
   * Returns the files in {@code target}, by their paths in the package.
   *
   * @throws InvalidInputException with the fault of each recipe that has one
   */
  static Map<String, Path> bakeAll(ClipFolder folder, RecipeBaker baker, Path target, Log log)
      throws IOException {
    Map<String, String> makers = new HashMap<>();
    folder.files().keySet().forEach(path -> makers.put(PackagePaths.collisionKey(path), path));
    Map<String, Path> baked = new HashMap<>();
    Map<Path, byte[]> files = new HashMap<>();
    Set<String> faults = new LinkedHashSet<>();
    folder
        .recipes()
        .forEach(
            (recipe, file) -> {
              String path = PackagePaths.bakedFrom(recipe);
              try {
                checkName(recipe, path, makers);
                Path clip = target.resolve(path.substring(ClipFolder.ROOT.length() + 1));
                files.put(clip, baker.bake(file));
                baked.put(path, clip);
              } catch (InvalidInputException e) {
                faults.addAll(e.lines());
              }
            });
    baker.warnings().forEach(log::warn);
    if (!faults.isEmpty()) {
      throw InvalidInputException.ofLines(List.copyOf(faults));
    }
    Folders.keepOnly(target, files.keySet());
    files.forEach(OutputFiles::writeIfChanged);
    return baked;
  }

  private static void checkName(String recipe, String path, Map<String, String> makers) {
    PackagePaths.clipFault(path)
        .ifPresent(
            fault -> {
              throw new InvalidInputException(recipe, fault + " Rename the recipe.");
            });
    String rival = makers.putIfAbsent(PackagePaths.collisionKey(path), recipe);
    if (rival != null) {
      throw new InvalidInputException(
          recipe,
          "it would take the place of "
              + Text.quote(rival)
              + ". Rename one, or move a source out of the clips folder.");
    }
  }
}
