package dev.kickturn.authoring.internal.recipe;

import static java.util.Objects.requireNonNull;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Imported;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.authoring.internal.importing.fbx.FbxConverter;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.formats.internal.yaml.YamlMap;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bakes recipes, and finds the files that they name. A recipe that others use is kept for them. */
public final class RecipeBaker {
  private static final int RECIPE_BYTES = 1024 * 1024;
  private static final int DEEPEST = 16;

  private final Path home;
  private final @Nullable Path projectRig;
  private final FbxConverter fbx;
  private @Nullable FasContent readRig;

  /** Each recipe that has been read, by what a fault calls it. */
  private final Map<String, Path> files = new HashMap<>();

  private final Map<Path, Baked> baked = new HashMap<>();

  /** The recipes under way, each with the length of the longest chain found below it so far. */
  private final Map<Path, Integer> baking = new HashMap<>();

  private final Set<Path> inputs = new HashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /** The chain counts the recipe itself. */
  private record Baked(Source source, int chain) {}

  /** What a recipe can start from. For a layer, the clip is that layer over the bind pose. */
  record Source(FasContent clip, @Nullable LayerContent layer) {}

  /** Messages name a file relative to {@code home}, if it lies within. */
  public RecipeBaker(Path home) {
    this(home, null);
  }

  /** With the rig of every clip's recipe that names none. */
  public RecipeBaker(Path home, @Nullable Path projectRig) {
    this(home, projectRig, FbxConverter.BUNDLED);
  }

  public RecipeBaker(Path home, @Nullable Path projectRig, FbxConverter fbx) {
    this.fbx = fbx;
    this.projectRig = projectRig;
    this.home = home.toAbsolutePath().normalize();
  }

  /**
   * The clip or layer that a recipe describes, as a file that has passed the checks for its kind.
   *
   * @throws InvalidInputException with the file, the line and the cause
   */
  public byte[] bake(Path recipe) {
    Source made = read(recipe.toAbsolutePath().normalize()).source();
    LayerContent layer = made.layer();
    byte[] file = layer == null ? FasWriter.write(made.clip()) : LayerFile.write(layer);
    int most = layer == null ? FasHeader.MAX_FILE_BYTES : LayerFile.MAX_FILE_BYTES;
    if (file.length > most) {
      throw new InvalidInputException(
          name(recipe) + ":1",
          "its %s has %s, and the game takes %s; trim it, or lower \"rate\""
              .formatted(
                  layer == null ? "clip" : "layer", Text.size(file.length), Text.size(most)));
    }
    if (layer == null) {
      FasFile.read(name(recipe) + ", once baked", file);
    }
    return file;
  }

  /** What the recipes and their sources have warned of so far, each after its file's name. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Every file that has been read so far, so that none is overwritten. */
  public Set<Path> inputs() {
    return Set.copyOf(inputs);
  }

  /** The clip, motion file or recipe that a value of {@code recipe} names. */
  Source source(Path recipe, YamlValue value, ImportOptions options) {
    Path file = resolve(value);
    if (PackagePaths.isLayerRecipe(file.toString())
        && !PackagePaths.isLayerRecipe(recipe.toString())) {
      throw value.fault(
          Text.quote(value.asText()) + " is a layer, which only another layer can start from");
    }
    if (!PackagePaths.isRecipe(file.toString())) {
      Imported imported =
          atLine(value, () -> Importer.read(name(file), file, options.withFbx(fbx)));
      inputs.addAll(imported.inputs());
      // Whether it suits only the simulator is a question about the baked clip.
      imported.warnings().stream()
          .filter(it -> !it.equals(Importer.SIMULATOR_ONLY))
          .forEach(it -> warn(name(file) + ": " + it));
      return new Source(imported.clip(), null);
    }
    if (baking.containsKey(file)) {
      throw value.fault(
          Text.quote(value.asText()) + " is made from this recipe, so neither can be baked first");
    }
    // A kept recipe counts in full, so that the limit does not depend on the order of baking.
    Baked known = baked.get(file);
    if (baking.size() + (known == null ? 1 : known.chain()) > DEEPEST) {
      throw value.fault("recipes use each other more than " + DEEPEST + " deep");
    }
    Baked source = known == null ? atLine(value, () -> read(file)) : known;
    baked.put(file, source);
    baking.merge(recipe, source.chain(), Math::max);
    return source.source();
  }

  /** The rig that a value of {@code recipe} names. */
  FasContent rig(Path recipe, YamlValue value) {
    Path file = resolve(value);
    if (Importer.isMotionFile(file.toString())) {
      return atLine(value, () -> Importer.readRig(name(file), file, fbx));
    }
    FasContent recording = source(recipe, value, ImportOptions.DEFAULT).clip();
    Importer.rigFault(recording)
        .ifPresent(
            fault -> {
              throw value.fault(fault);
            });
    return recording;
  }

  @Nullable FasContent projectRig() {
    if (projectRig != null && readRig == null) {
      inputs.add(projectRig);
      readRig = Importer.readRig("kickturn.rig: " + name(projectRig), projectRig, fbx);
    }
    return readRig;
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  /** A path means the same on every system: either slash will do, and its case must be right. */
  Path resolve(YamlValue value) {
    Path recipe = requireNonNull(files.get(value.file()));
    String written = value.asText().strip();
    try {
      Path given = Path.of(written.replace('\\', '/')).normalize();
      Path file = recipe.resolveSibling(given).normalize();
      checkCase(given, file.toRealPath(), value);
      inputs.add(file);
      return file;
    } catch (IOException e) {
      throw value.fault(
          Text.quote(written) + ", from this recipe's folder: " + FileErrors.describe(e));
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

  /** Windows finds a file or folder in any letter case, and the next build may be on Linux. */
  private static void checkCase(Path given, Path real, YamlValue value) {
    for (int up = 1; up <= Math.min(given.getNameCount(), real.getNameCount()); up++) {
      String written = given.getName(given.getNameCount() - up).toString();
      String actual = real.getName(real.getNameCount() - up).toString();
      if (actual.equalsIgnoreCase(written) && !actual.equals(written)) {
        throw value.fault("on disk it is named " + Text.quote(actual) + ", in that letter case");
      }
    }
  }

  private Baked read(Path recipe) {
    baking.put(recipe, 0);
    try {
      YamlMap root = parse(recipe, List.of());
      Source made =
          PackagePaths.isLayerRecipe(recipe.toString())
              ? new LayerRecipeReader(this, recipe).read(root)
              : new Source(new RecipeReader(this, recipe, root).read(), null);
      return new Baked(made, 1 + baking.getOrDefault(recipe, 0));
    } finally {
      baking.remove(recipe);
    }
  }

  /** A recipe with what it takes from the one that it is like, which may be like a third. */
  private YamlMap parse(Path recipe, List<Path> variations) {
    inputs.add(recipe);
    files.put(name(recipe), recipe);
    YamlMap own =
        YamlValue.parse(name(recipe), InputFiles.read(name(recipe), recipe, RECIPE_BYTES)).asMap();
    YamlValue like = own.optional("like").orElse(null);
    if (like == null) {
      return own;
    }
    Path original = resolve(like);
    List<Path> chain = Stream.concat(variations.stream(), Stream.of(recipe)).toList();
    if (!PackagePaths.isRecipe(original.toString())
        || PackagePaths.isLayerRecipe(original.toString())
            != PackagePaths.isLayerRecipe(recipe.toString())) {
      throw like.fault(
          "\"like\" must name another recipe of this kind; anything else is a \"source\"");
    }
    if (chain.contains(original) || chain.size() == DEEPEST) {
      throw like.fault(
          "recipes are like each other in a circle, or more than " + DEEPEST + " deep");
    }
    return own.inherit(atLine(like, () -> parse(original, chain)));
  }

  /** What messages call a file. */
  String name(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return (absolute.startsWith(home) ? home.relativize(absolute) : absolute)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
