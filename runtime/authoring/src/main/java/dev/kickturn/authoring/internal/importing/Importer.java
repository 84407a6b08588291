package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.bvh.BvhReader;
import dev.kickturn.authoring.internal.importing.gltf.GltfReader;
import dev.kickturn.authoring.internal.importing.roblox.RobloxReader;
import dev.kickturn.authoring.internal.importing.take.AnimationChoice;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.StudioEdits;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Reads any file that holds motion as a clip. The file's extension says what it is. */
public final class Importer {
  /** The warning about a clip whose unknown joints are made up. */
  public static final String SIMULATOR_ONLY =
      "this clip suits only the simulator: in the game it would deform the skater, whose fingers,"
          + " face and helper joints it overwrites. Give a clip recorded in the game as its rig.";

  private static final Set<String> MOTION_FILES = Set.of("bvh", "gltf", "glb", "rbxmx");

  private Importer() {}

  /** Whether this is the name of a file that {@link #read} retargets, in any letter case. */
  public static boolean isMotionFile(String fileName) {
    return MOTION_FILES.contains(extension(fileName));
  }

  /** The names of a motion file's animations; none if its format has no names. */
  public static List<String> animations(String name, Path file) {
    Notes notes = new Notes(name, file);
    return AnimationChoice.distinct(
        switch (extension(file.toString())) {
          case "gltf", "glb" -> GltfReader.animations(file, notes);
          case "rbxmx" -> RobloxReader.animations(file, notes);
          default -> List.of();
        });
  }

  /** Why a clip cannot be a rig, if it cannot. */
  public static Optional<String> rigFault(FasContent rig) {
    boolean masked = !rig.rotationOnly().isEmpty();
    return rig.body().joints() == SkaterRig.JOINTS && !masked
        ? Optional.empty()
        : Optional.of(
            "its rig must be a recording from the game, with all %s joints and no mask, but has %s"
                .formatted(
                    SkaterRig.JOINTS, masked ? "a rotation-only mask" : rig.body().joints()));
  }

  /**
   * Retargets a motion file onto the skater. A FAS file passes through unchanged.
   *
   * @param name what to call the file in a fault
   * @throws InvalidInputException with the cause, and the line if the format has lines
   */
  public static Imported read(String name, Path file, ImportOptions options) {
    Notes notes = new Notes(name, file);
    String extension = extension(file.toString());
    FasContent clip =
        switch (extension) {
          case "fas", "clip" -> passThrough(file, options, notes);
          case "bvh" ->
              TakeConverter.convert(
                  BvhReader.read(file, options.animation(), notes), options, notes);
          case "gltf", "glb" ->
              TakeConverter.convert(
                  GltfReader.read(file, options.animation(), notes), options, notes);
          case "rbxmx" ->
              TakeConverter.convert(
                  RobloxReader.read(file, options.animation(), notes), options, notes);
          default -> throw notes.fault(unknownKind(file, extension));
        };
    if (SkaterRig.isMadeUp(clip)) {
      notes.warn(SIMULATOR_ONLY);
    }
    return new Imported(clip, notes.report(), notes.warnings(), notes.inputs());
  }

  private static FasContent passThrough(Path file, ImportOptions options, Notes notes) {
    FasFile clip = FasFile.read(notes.name(), file);
    notes.report("source", clip.header().version() + ", taken as it is");
    if (!options.equals(ImportOptions.DEFAULT)) {
      notes.warn("it is a clip already, so the options for importing have no effect");
    }
    StudioEdits.beside(file)
        .ifPresent(
            json -> {
              notes.read(json);
              notes.warn(StudioEdits.warning(json));
            });
    return clip.decode();
  }

  private static String unknownKind(Path file, String extension) {
    if (PackagePaths.isRecipe(file.toString())) {
      return "this is a recipe, so bake it";
    }
    if (List.of("fbx", "blend", "dae").contains(extension)) {
      return "." + extension + " files cannot be imported; export glTF or BVH from Blender";
    }
    return extension.equals("rbxm")
        ? "this is a binary .rbxm file; save it as .rbxmx in Roblox Studio"
        : "the name of a motion file ends in .bvh, .gltf, .glb, .rbxmx, .clip or .fas";
  }

  private static String extension(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
