package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something for the author to put right, or to be warned of.
 *
 * @param file absolute, relative to the working directory, or the end of a watched file's path
 * @param line counted from 1; 0 if it is unknown
 */
public record Mistake(@Nullable String file, int line, String message) {
  private static final Pattern PLACED =
      Pattern.compile("((?:[A-Za-z]:)?[^:\"]+)(?::(\\d{1,9}))?: (.*)", Pattern.DOTALL);

  /** One for each line of the exception. */
  public static List<Mistake> allOf(InvalidInputException fault) {
    return fault.lines().stream().map(Mistake::parse).toList();
  }

  /** Reads a line such as {@code wave.yaml:3: unknown key}, or {@code wave.yaml: too long}. */
  public static Mistake parse(String text) {
    Matcher placed = PLACED.matcher(text);
    if (!placed.matches()) {
      return new Mistake(null, 0, text);
    }
    String line = placed.group(2);
    return new Mistake(placed.group(1), line == null ? 0 : Integer.parseInt(line), placed.group(3));
  }

  /** As a compiler would print it. */
  @Override
  public String toString() {
    return file == null ? message : file + (line > 0 ? ":" + line : "") + ": " + message;
  }
}
