package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something for the author to put right, or to be warned of.
 *
 * @param file absolute, or the end of a watched file's path
 * @param line counted from 1; 0 if it is unknown
 */
public record Mistake(@Nullable String file, int line, String message) {
  /**
   * Kickturn's {@code a.yaml:3: }, javac's {@code A.java:[3,14] }, or Kotlin's {@code A.kt:3:14 }.
   */
  private static final Pattern PLACED =
      Pattern.compile(
          "(file:\\S+?|(?:[A-Za-z]:)?[^:\"\n]+\\.\\w+):(?:\\[?(\\d{1,9})(?:[:,]-?\\d+)?[]:]?)? (?:error: )?(.*)",
          Pattern.DOTALL);

  private static final Pattern FRAME =
      Pattern.compile("([^\\s(:]+\\.(?:java|kt|luau?)):(\\d{1,9})");

  /** One for each line of the exception. */
  public static List<Mistake> allOf(InvalidInputException fault) {
    return fault.lines().stream().map(Mistake::parse).toList();
  }

  /** Reads a text that may start with its file, and its line. */
  public static Mistake parse(String text) {
    Matcher placed = PLACED.matcher(text);
    if (!placed.matches()) {
      return new Mistake(null, 0, text);
    }
    String file = placed.group(1);
    String line = placed.group(2);
    return new Mistake(
        file.startsWith("file:") ? Path.of(URI.create(file)).toString() : file,
        line == null ? 0 : Integer.parseInt(line),
        placed.group(3));
  }

  /** Places a text at the first source line that it names, as that of a plugin's error does. */
  public static Mistake atFirstFrame(String text) {
    Matcher frame = FRAME.matcher(text);
    return frame.find()
        ? new Mistake(frame.group(1), Integer.parseInt(frame.group(2)), text)
        : new Mistake(null, 0, text);
  }

  /** As a compiler would print it. */
  @Override
  public String toString() {
    return file == null ? message : file + (line > 0 ? ":" + line : "") + ": " + message;
  }
}
