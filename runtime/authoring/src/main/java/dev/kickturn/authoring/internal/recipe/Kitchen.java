package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Imported;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Bakes recipes, and finds the files that they name. A recipe that others use is baked once. */
public final class Kitchen {
  private static final int RECIPE_BYTES = 1024 * 1024;
  private static final int DEEPEST = 16;

  private final Path home;
  private final Map<Path, FasContent> baked = new HashMap<>();
  private final Set<Path> baking = new HashSet<>();
  private final Set<Path> inputs = new HashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /** Messages name a file relative to {@code home}, if it lies within. */
  public Kitchen(Path home) {
    this.home = home.toAbsolutePath().normalize();
  }

  /**
   * The FAS file that a recipe describes, which has passed the game's checks.
   *
   * @throws InvalidInputException with the file, the line and the cause
   */
  public byte[] bake(Path recipe) {
    byte[] file = FasWriter.write(content(recipe.toAbsolutePath().normalize()));
    if (file.length > FasHeader.MAX_FILE_BYTES) {
      throw new InvalidInputException(
          name(recipe) + ":1",
          "its clip has %s, and the game takes %s; trim it, or lower \"rate\""
              .formatted(Text.size(file.length), Text.size(FasHeader.MAX_FILE_BYTES)));
    }
    FasFile.read(name(recipe) + ", once baked", file);
    return file;
  }

  /** What importing the sources has warned of so far. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Every file that has been read so far, so that none is overwritten. */
  public Set<Path> inputs() {
    return Set.copyOf(inputs);
  }

  /** The clip, motion file or recipe that a value of {@code recipe} names. */
  FasContent source(Path recipe, YamlValue value, ImportOptions options) {
    Path file = resolve(recipe, value);
    if (!PackagePaths.isRecipe(file.toString())) {
      Imported imported = atLine(value, () -> Importer.read(name(file), file, options));
      inputs.addAll(imported.inputs());
      // Whether it suits only the simulator is a question about the baked clip.
      imported.warnings().stream()
          .filter(it -> !it.equals(Importer.SIMULATOR_ONLY))
          .forEach(it -> warnings.add(name(file) + ": " + it));
      return imported.clip();
    }
    if (baking.contains(file) || baking.size() >= DEEPEST) {
      throw value.fault(
          baking.contains(file)
              ? Text.quote(value.asText())
                  + " is made from this recipe, so neither can be baked first"
              : "recipes use each other more than " + DEEPEST + " deep");
    }
    return atLine(value, () -> content(file));
  }

  /** A path means the same on every system: either slash will do, and its case must be right. */
  Path resolve(Path recipe, YamlValue value) {
    String written = value.asText().strip();
    try {
      Path file = recipe.resolveSibling(written.replace('\\', '/')).normalize();
      String actual = String.valueOf(file.toRealPath().getFileName());
      String given = String.valueOf(file.getFileName());
      if (actual.equalsIgnoreCase(given) && !actual.equals(given)) {
        throw value.fault("the file is named " + Text.quote(actual) + ", in that letter case");
      }
      inputs.add(file);
      return file;
    } catch (IOException e) {
      throw value.fault(
          Text.quote(written)
              + ", from this recipe's folder: "
              + InvalidInputException.describe(e));
    } catch (InvalidPathException e) {
      throw value.fault(Text.quote(written) + " is not a path: " + e.getReason());
    }
  }

  /** Puts the line that names a file before that file's own faults. */
  static <T> T atLine(YamlValue value, Supplier<T> read) {
    try {
      return read.get();
    } catch (InvalidInputException e) {
      List<String> lines =
          new ArrayList<>(value.fault(Text.quote(value.asText()) + " cannot be used:").lines());
      lines.addAll(e.lines());
      throw InvalidInputException.ofLines(lines);
    }
  }

  private FasContent content(Path recipe) {
    FasContent known = baked.get(recipe);
    if (known != null) {
      return known;
    }
    baking.add(recipe);
    inputs.add(recipe);
    try {
      YamlValue root =
          YamlValue.parse(name(recipe), InputFiles.read(name(recipe), recipe, RECIPE_BYTES));
      FasContent content = new RecipeReader(this, recipe).read(root.asMap());
      baked.put(recipe, content);
      return content;
    } finally {
      baking.remove(recipe);
    }
  }

  private String name(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return (absolute.startsWith(home) ? home.relativize(absolute) : absolute)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
