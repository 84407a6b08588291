package dev.kickturn.processor.internal.clips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The Java names for a clip's path. A name depends on that path alone, never on other files. */
public final class ClipNames {
  static final String PATH_CLASS = "Path";

  private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])");

  private ClipNames() {}

  /** Such as {@code Clips.Emotes.BOW} for {@code clips/emotes/bow.fas}. */
  public static String qualifiedConstant(String className, String path) {
    List<String> parts = new ArrayList<>(List.of(className));
    parts.addAll(classes(className, path));
    parts.add(constant(path));
    return String.join(".", parts);
  }

  /** The file's name without its folders and extension. */
  public static String baseName(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** Upper case keeps it clear of every keyword. */
  static String constant(String path) {
    return identifier(String.join("_", words(baseName(path)))).toUpperCase(Locale.ROOT);
  }

  /** The nested classes for the path's folders, outermost first. */
  static List<String> classes(String className, String path) {
    List<String> reserved = List.of(className, PATH_CLASS);
    List<String> around = new ArrayList<>(reserved);
    String[] parts = path.split("/", -1);
    for (int folder = 1; folder < parts.length - 1; folder++) {
      String name =
          identifier(
              words(parts[folder]).stream()
                  .map(ClipNames::capitalise)
                  .collect(Collectors.joining()));
      // Java forbids a class named like one around it, and lets a constant hide a class.
      while (around.stream().anyMatch(name::equalsIgnoreCase) || couldBeConstant(name)) {
        name += "Folder";
      }
      around.add(name);
    }
    return around.subList(reserved.size(), around.size());
  }

  private static boolean couldBeConstant(String name) {
    return name.chars().noneMatch(Character::isLowerCase);
  }

  private static List<String> words(String name) {
    return Arrays.stream(WORD_BREAK.split(name, -1)).filter(word -> !word.isEmpty()).toList();
  }

  private static String capitalise(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT)
        + word.substring(1).toLowerCase(Locale.ROOT);
  }

  private static String identifier(String name) {
    if (name.isEmpty()) {
      return "Unnamed";
    }
    return Character.isDigit(name.charAt(0)) ? "_" + name : name;
  }
}
