package dev.kickturn.formats.internal.rules;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules for the path of a file in a plugin. The game runs on Windows, so its rules apply. */
public final class PackagePaths {
  public static final int PATH_BYTES = 260;

  private static final Pattern DEVICE =
      Pattern.compile("(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\\..*)?", Pattern.CASE_INSENSITIVE);
  private static final Pattern LITTER =
      Pattern.compile("(?is)(.*/)?(\\..*|__MACOSX/.*|Thumbs\\.db|desktop\\.ini|[^/]*~)");
  private static final String NOT_ON_WINDOWS = ":<>\"|?*";

  private PackagePaths() {}

  public static Optional<String> fault(String path) {
    return fault(path, PATH_BYTES);
  }

  /**
   * As {@link #fault}, with the shorter limit on the path of a clip, sound, picture or data file.
   */
  public static Optional<String> clipFault(String path) {
    return fault(path, Limits.CLIP_NAME_BYTES);
  }

  /** Two paths with the same key are one file to the game. */
  public static String collisionKey(String path) {
    return path.toLowerCase(Locale.ROOT);
  }

  /** Whether the path ends in a dot and this lower-case extension, in any letter case. */
  public static boolean hasExtension(String path, String extension) {
    return collisionKey(path).endsWith("." + extension);
  }

  /** Whether this is the name of a recipe, from which the build bakes a clip. */
  public static boolean isRecipe(String path) {
    return hasExtension(path, "clip.yaml") || hasExtension(path, "clip.yml") || isLayerRecipe(path);
  }

  /** Whether the game would run it as Luau. */
  public static boolean isSource(String path) {
    return hasExtension(path, "lua") || hasExtension(path, "luau");
  }

  /** Whether an editor, version control or an operating system has left it in a folder. */
  public static boolean isLitter(String path) {
    return LITTER.matcher(path).matches();
  }

  public static boolean isLayerRecipe(String path) {
    return hasExtension(path, "layer.yaml") || hasExtension(path, "layer.yml");
  }

  public static boolean isLayer(String path) {
    return hasExtension(path, "layer");
  }

  /** The clip that a recipe is baked to: {@code spin.fas} for {@code spin.clip.yaml}. */
  public static String bakedFrom(String recipe) {
    return recipe.substring(0, recipe.lastIndexOf('.', recipe.lastIndexOf('.') - 1))
        + (isLayerRecipe(recipe) ? ".layer" : ".fas");
  }

  private static Optional<String> fault(String path, int limitBytes) {
    return problem(path, limitBytes).map(problem -> "The path " + Text.quote(path) + " " + problem);
  }

  private static Optional<String> problem(String path, int limitBytes) {
    if (path.isEmpty()) {
      return Optional.of("is empty.");
    }
    if (Text.bytes(path) > limitBytes) {
      return Optional.of("is over " + limitBytes + " bytes.");
    }
    if (path.contains("\\")) {
      return Optional.of("has a backslash; the game wants / between folders.");
    }
    if (path.startsWith("/")) {
      return Optional.of("starts with /; it must be relative to the plugin's folder.");
    }
    for (int character : path.codePoints().toArray()) {
      boolean printable = character >= ' ' && character <= '~';
      if (!printable || NOT_ON_WINDOWS.indexOf(character) >= 0) {
        return Optional.of(
            "has %s; the game takes only printable ASCII, and none of %s"
                .formatted(Text.quote(Character.toString(character)), NOT_ON_WINDOWS));
      }
    }
    for (String segment : path.split("/", -1)) {
      if (segment.isEmpty() || segment.equals(".") || segment.equals("..")) {
        return Optional.of("has a part that is empty, \".\" or \"..\".");
      }
      if (segment.endsWith(".") || segment.endsWith(" ")) {
        return Optional.of("has a part that ends in a dot or a space.");
      }
      if (DEVICE.matcher(segment).matches()) {
        return Optional.of("has " + Text.quote(segment) + ", which is a device's name on Windows.");
      }
    }
    return Optional.empty();
  }
}
