package dev.kickturn.authoring.internal.importing;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.StudioEdits;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads any file that holds motion as a clip. The file's extension says what it is. */
public final class Importer {
  /** The warning about a clip whose unknown joints are made up. */
  public static final String SIMULATOR_ONLY =
      "this clip suits only the simulator: in the game it would deform the skater, whose fingers,"
          + " face and helper joints it overwrites. Import with a clip recorded in the game as the"
          + " rig.";

  private static final Set<String> EXTENSIONS =
      Set.of("bvh", "gltf", "glb", "rbxmx", "fas", "clip");

  private Importer() {}

  /** Whether the name ends in an extension that {@link #read} knows, in any letter case. */
  public static boolean handles(String fileName) {
    return EXTENSIONS.contains(extension(fileName));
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
          case "bvh" -> Baker.bake(BvhReader.read(file, options, notes), options, notes);
          case "gltf", "glb" -> Baker.bake(GltfReader.read(file, options, notes), options, notes);
          case "rbxmx" -> Baker.bake(RobloxReader.read(file, options, notes), options, notes);
          default -> throw notes.fault(unknownKind(extension));
        };
    if (SkaterRig.isMadeUp(clip)) {
      notes.warn(SIMULATOR_ONLY);
    }
    return notes.about(clip);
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

  private static String unknownKind(String extension) {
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
