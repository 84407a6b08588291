package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.bvh.BvhReader;
import dev.kickturn.authoring.internal.importing.fbx.FbxConverter;
import dev.kickturn.authoring.internal.importing.gltf.GltfReader;
import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.authoring.internal.importing.roblox.RobloxReader;
import dev.kickturn.authoring.internal.importing.take.AnimationChoice;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.StudioEdits;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads any file that holds motion as a clip. */
public final class Importer {
  /** The warning about a clip whose unknown joints are made up. */
  public static final String SIMULATOR_ONLY =
      "this clip suits only the simulator: in the game it would deform the skater, whose fingers,"
          + " face and helper joints it overwrites. Give a clip recorded in the game as its rig.";

  private Importer() {}

  /** Whether this is the name of a file that {@link #read} retargets, in any letter case. */
  public static boolean isMotionFile(String fileName) {
    return MotionFormat.byName(fileName).filter(it -> it != MotionFormat.CLIP).isPresent();
  }

  /** The names of a motion file's animations; none if its format has no names. */
  public static List<String> animations(String name, Path file) {
    Notes notes = new Notes(name, file);
    return AnimationChoice.distinct(
        switch (MotionFormat.of(file, notes)) {
          case GLTF -> GltfReader.animations(file, notes);
          case FBX ->
              FbxConverter.BUNDLED.read(file, notes, glb -> GltfReader.animations(glb, notes));
          case ROBLOX -> RobloxReader.animations(file, notes);
          case BVH, CLIP -> List.of();
        });
  }

  /** Reads a recording, or a motion file on the skater's own skeleton, for use as the rig. */
  public static FasContent readRig(String name, Path file, FbxConverter fbx) {
    Notes notes = new Notes(name, file);
    MotionFormat format = MotionFormat.of(file, notes);
    FasContent rig;
    if (format == MotionFormat.CLIP) {
      rig = FasFile.read(name, file).decode();
    } else {
      ImportOptions options =
          ImportOptions.DEFAULT.withFbx(fbx).withTrim(new ImportOptions.Trim(0, 0));
      rig =
          OwnSkeleton.of(take(format, file, options, notes), notes)
              .orElseThrow(
                  () ->
                      notes.fault(
                          "a rig must have the skater's own skeleton, as a recording from the game does"))
              .convert(options);
    }
    rigFault(rig)
        .ifPresent(
            fault -> {
              throw notes.fault(fault);
            });
    return rig;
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
    MotionFormat format = MotionFormat.of(file, notes);
    FasContent clip =
        format == MotionFormat.CLIP
            ? passThrough(file, options, notes)
            : convert(take(format, file, options, notes), options, notes);
    if (SkaterRig.isMadeUp(clip)) {
      notes.warn(SIMULATOR_ONLY);
    }
    return new Imported(clip, notes.report(), notes.warnings(), notes.inputs());
  }

  private static Take take(MotionFormat format, Path file, ImportOptions options, Notes notes) {
    String animation = options.animation();
    return switch (format) {
      case BVH -> BvhReader.read(file, animation, notes);
      case GLTF -> GltfReader.read(file, "glTF", animation, notes);
      case FBX ->
          options.fbx().read(file, notes, glb -> GltfReader.read(glb, "FBX", animation, notes));
      case ROBLOX -> RobloxReader.read(file, animation, notes);
      case CLIP -> throw new IllegalArgumentException("A clip is no take");
    };
  }

  /** A joint map asks for retargeting, whatever the skeleton. */
  private static FasContent convert(Take take, ImportOptions options, Notes notes) {
    return Optional.of(take)
        .filter(any -> options.jointMap().equals(JointMap.EMPTY))
        .flatMap(it -> OwnSkeleton.of(it, notes))
        .map(own -> own.convert(options))
        .orElseGet(() -> TakeConverter.convert(take, options, notes));
  }

  private static FasContent passThrough(Path file, ImportOptions options, Notes notes) {
    FasFile clip = FasFile.read(notes.name(), file);
    notes.report("source", clip.header().version() + ", taken as it is");
    if (!options.equals(ImportOptions.DEFAULT.withFbx(options.fbx()))) {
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
}
