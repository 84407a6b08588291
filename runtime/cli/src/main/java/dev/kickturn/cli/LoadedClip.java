package dev.kickturn.cli;

import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.StudioEdits;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A clip that has passed the game's checks: read from its file, baked or imported. */
final class LoadedClip {
  private final String name;
  private final byte[] bytes;
  private final @Nullable FasFile file;
  private final @Nullable LayerContent layer;
  private final List<Path> inputs;
  private final List<String> fromMaking;

  /**
   * Checks a clip.
   *
   * @param source the file that the user named
   * @param warnings from making it, each after its file's name and a colon
   */
  LoadedClip(Path source, byte[] bytes, Collection<Path> inputs, List<String> warnings) {
    name = source.toString();
    this.bytes = bytes;
    boolean isLayer = PackagePaths.isLayer(name) || PackagePaths.isLayerRecipe(name);
    file = isLayer ? null : FasFile.read(name, bytes);
    layer = isLayer ? LayerFile.read(name, bytes) : null;
    this.inputs = List.copyOf(inputs);
    fromMaking = warnings;
  }

  /** Takes a clip file or a recipe. */
  static LoadedClip read(Path file) {
    String name = file.toString();
    if (PackagePaths.isRecipe(name)) {
      return bake(file);
    }
    if (Importer.isMotionFile(name)) {
      throw new InvalidInputException(
          name, "this is a motion file; make a clip of it with `kickturn import`");
    }
    return new LoadedClip(
        file,
        InputFiles.read(name, file, FasHeader.MAX_FILE_BYTES),
        List.of(file),
        StudioEdits.beside(file).map(json -> name + ": " + StudioEdits.warning(json)).stream()
            .toList());
  }

  static LoadedClip bake(Path recipe) {
    RecipeBaker baker = new RecipeBaker(Path.of(""));
    byte[] bytes = baker.bake(recipe);
    return new LoadedClip(recipe, bytes, baker.inputs(), baker.warnings());
  }

  byte[] bytes() {
    return bytes;
  }

  /** For a command that only a clip will do for. */
  FasFile file() {
    if (file == null) {
      throw new InvalidInputException(name, "this is a layer, and the command takes a clip");
    }
    return file;
  }

  Optional<LayerContent> layer() {
    return Optional.ofNullable(layer);
  }

  /** Its length and its number of joints. */
  String summary() {
    return layer == null
        ? Text.seconds(file().duration()) + ", " + Text.count(file().header().joints(), "joint")
        : Text.seconds(layer.duration()) + ", " + Text.count(layer.joints().size(), "joint");
  }

  /** Every file that it was made from. */
  List<Path> inputs() {
    return inputs;
  }

  /** Lines about its making, and about what the game would take but not show as meant. */
  List<String> warnings() {
    Set<String> all = new LinkedHashSet<>(fromMaking);
    if (file != null) {
      doubts(file).forEach(doubt -> all.add(name + ": " + doubt));
    }
    return all.stream().map(warning -> "warning: " + warning).toList();
  }

  private static List<String> doubts(FasFile file) {
    List<String> doubts = new ArrayList<>();
    if (file.hasRotationOnlyMask()) {
      doubts.add("it has a rotation-only mask, which older builds of the game refuse");
    }
    if (!file.writesBody()) {
      doubts.add("it writes no body joint; those start with the hips, joint 7");
    }
    List<String> collapsed = file.collapsedBones().stream().mapToObj(SkaterRig::name).toList();
    if (!collapsed.isEmpty()) {
      doubts.add("these bones have no length: " + String.join(", ", collapsed));
    }
    if (file.isMadeUp()) {
      doubts.add(Importer.SIMULATOR_ONLY);
    }
    return doubts;
  }
}
