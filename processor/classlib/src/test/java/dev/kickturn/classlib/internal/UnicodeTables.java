package dev.kickturn.classlib.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Writes unicode.luau from this JDK's Character, in the form that characters.luau reads. Run this
 * file with JDK 17's {@code java} in the module's folder.
 */
final class UnicodeTables {
  static final Path FILE =
      Path.of("src/main/resources/dev/kickturn/classlib/internal/runtime/unicode.luau");

  private static final int BASE = 92;
  private static final char ZERO = '#';
  private static final int KEY_DIGITS = 3;

  /** Code points by their keys, which bring planes 14 to 16 down to follow plane 4. */
  private static final int[] POINTS =
      IntStream.range(0, 0x80000).map(key -> key < 0x50000 ? key : key + 0x90000).toArray();

  private UnicodeTables() {}

  public static void main(String[] arguments) throws IOException {
    Files.writeString(FILE, text());
  }

  static String text() {
    return "-- Unicode 13, as JDK 17 has it. Written by UnicodeTables, among the tests; do not edit.\n"
        + define("Letters", set(Character::isLetter))
        + define("Digits", set(Character::isDigit))
        + define("Alphabetics", set(Character::isAlphabetic))
        + define("Ideographs", set(Character::isIdeographic))
        + define("Marks", set(point -> Character.getType(point) == Character.NON_SPACING_MARK))
        + define("UpperCases", runs(1, point -> Character.isUpperCase(point) ? 1 : 0))
        + define("LowerCases", runs(1, point -> Character.isLowerCase(point) ? 1 : 0))
        + define("Categories", runs(1, Character::getType))
        + define("ToUpperCase", runs(3, point -> signLast(Character.toUpperCase(point) - point)))
        + define("ToLowerCase", runs(3, point -> signLast(Character.toLowerCase(point) - point)))
        + define("Numbers", runs(5, UnicodeTables::numberEntry))
        + define("LongUpperCases", longUpperCases());
  }

  private static String define(String name, String data) {
    return "\nlocal unicode" + name + " = \"" + data.replace("\\", "\\\\") + "\"\n";
  }

  private static String set(IntPredicate members) {
    StringBuilder data = new StringBuilder();
    boolean inside = false;
    for (int key = 0; key < POINTS.length; key++) {
      if (members.test(POINTS[key]) != inside) {
        inside = !inside;
        data.append(digits(key, KEY_DIGITS));
      }
    }
    return data.toString();
  }

  private static String runs(int valueDigits, IntUnaryOperator valueOf) {
    int[] values = IntStream.of(POINTS).map(valueOf).toArray();
    StringBuilder data = new StringBuilder();
    int key = 0;
    while (key < values.length) {
      int steadyEnd = endOfRun(values, key, values[key]);
      int alternatingEnd = endOfRun(values, key, 0);
      long entry = 2L * values[key] + (alternatingEnd > steadyEnd ? 1 : 0);
      data.append(digits(key, KEY_DIGITS)).append(digits(entry, valueDigits));
      key = Math.max(steadyEnd, alternatingEnd);
    }
    return data.toString();
  }

  private static int endOfRun(int[] values, int start, int everySecond) {
    int end = start;
    while (end < values.length
        && values[end] == ((end - start) % 2 == 0 ? values[start] : everySecond)) {
      end++;
    }
    return end;
  }

  /** Taken from the code point, so that numerals that count upwards make one run. */
  @SuppressWarnings("CharacterGetNumericValue") // The table is of that very method.
  private static int numberEntry(int point) {
    int number = Character.getNumericValue(point);
    return number == -1 ? 0 : point + (1 << 30) - number;
  }

  private static String longUpperCases() {
    StringBuilder data = new StringBuilder();
    for (int unit = 0; unit <= Character.MAX_VALUE; unit++) {
      String upper = Character.toString(unit).toUpperCase(Locale.ROOT);
      if (upper.length() > 1) {
        data.append(digits(unit, KEY_DIGITS));
        (upper + "\0").chars().limit(3).forEach(it -> data.append(digits(it, KEY_DIGITS)));
      }
    }
    return data.toString();
  }

  private static int signLast(int value) {
    return value < 0 ? -2 * value - 1 : 2 * value;
  }

  private static String digits(long number, int count) {
    return count == 0 ? "" : digits(number / BASE, count - 1) + (char) (ZERO + number % BASE);
  }
}
