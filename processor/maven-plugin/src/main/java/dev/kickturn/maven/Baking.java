package dev.kickturn.maven;

import static java.util.Objects.requireNonNull;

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
    Map<String, byte[]> made;
    try {
      made = bakeAll(folder, baker);
    } finally {
      baker.warnings().forEach(log::warn);
    }
    Map<String, Path> baked = new HashMap<>();
    made.keySet()
        .forEach(
            path -> baked.put(path, target.resolve(path.substring(ClipFolder.ROOT.length() + 1))));
    Folders.keepOnly(target, baked.values());
    baked.forEach((path, file) -> OutputFiles.writeIfChanged(file, requireNonNull(made.get(path))));
    return baked;
  }

  /** The same in memory. */
  static Map<String, byte[]> bakeAll(ClipFolder folder, RecipeBaker baker) {
    Map<String, String> makers = new HashMap<>();
    folder.files().keySet().forEach(path -> makers.put(PackagePaths.collisionKey(path), path));
    Map<String, byte[]> baked = new HashMap<>();
    Set<String> faults = new LinkedHashSet<>();
    folder
        .recipes()
        .forEach(
            (recipe, file) -> {
              String path = PackagePaths.bakedFrom(recipe);
              try {
                checkName(recipe, path, makers);
                baked.put(path, baker.bake(file));
              } catch (InvalidInputException e) {
                faults.addAll(e.lines());
              }
            });
    if (!faults.isEmpty()) {
      throw InvalidInputException.ofLines(List.copyOf(faults));
    }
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
