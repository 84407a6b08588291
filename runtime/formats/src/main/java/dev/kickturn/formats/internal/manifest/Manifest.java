package dev.kickturn.formats.internal.manifest;

import dev.kickturn.Pop;
import java.util.List;
import java.util.Map;

/**
 * The content of {@code plugin.yaml}.
 *
 * @param entry the binary name of the generated entry class
 * @param declared what the plugin declares of the game itself
 */
public record Manifest(
    Identity identity,
    String entry,
    List<PermissionUse> permissions,
    List<ClipEntry> clips,
    List<Replacement> replacements,
    List<Handler> handlers,
    List<Declared> declared,
    List<LayerEntry> layers) {

  public static final String FILE_NAME = "plugin.yaml";

  /** The version of the file's layout. It rises only when an older reader would go wrong. */
  public static final int FORMAT = 1;

  public static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

  public Manifest {
    permissions = List.copyOf(permissions);
    clips = List.copyOf(clips);
    replacements = List.copyOf(replacements);
    handlers = List.copyOf(handlers);
    declared = List.copyOf(declared);
    layers = List.copyOf(layers);
  }

  /** That of a plugin that has no declarations of its own, and no layers. */
  public Manifest(
      Identity identity,
      String entry,
      List<PermissionUse> permissions,
      List<ClipEntry> clips,
      List<Replacement> replacements,
      List<Handler> handlers) {
    this(identity, entry, permissions, clips, replacements, handlers, List.of(), List.of());
  }

  /** A function by its path under {@code reskate}, or an event by its name. */
  public record Declared(String name, boolean event) {}

  /**
   * A permission, by the game's name for it.
   *
   * @param neededBy the classes and methods that ask for it, by qualified name
   */
  public record PermissionUse(String name, List<String> neededBy) {}

  /** A layer's file. */
  public record LayerEntry(String path, String sha256, boolean additive) {}

  /** A clip file, with the memory that it takes in the game. */
  public record ClipEntry(String path, String sha256, long poseBytes) {}

  /**
   * A {@code @ReplacesTrick}.
   *
   * @param declaredBy the qualified name of the annotated class
   */
  public record Replacement(String trick, Pop pop, String clip, double speed, String declaredBy) {}

  /**
   * An annotated method or, with an empty method, what a class declares, such as a {@code sequence}
   * or a {@code style}.
   *
   * @param event what calls it, such as {@code tick} or {@code key}
   * @param type the qualified name of its class
   * @param details the annotation's values, such as a key's {@code combo} and {@code action}
   */
  public record Handler(String event, String type, String method, Map<String, String> details) {}
}
