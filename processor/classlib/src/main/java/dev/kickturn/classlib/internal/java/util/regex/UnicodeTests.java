package dev.kickturn.classlib.internal.java.util.regex;

import dev.kickturn.classlib.internal.regex.Op;
import dev.kickturn.classlib.internal.text.Cases;
import dev.kickturn.classlib.internal.text.Unicode;

/**
 * The machine's way to Unicode's tables. Each is linked by whatever makes a pattern that reads it,
 * so an export holds no table for which it has no pattern.
 */
final class UnicodeTests {
  private static final Test[] TESTS = new Test[4];

  private interface Test {
    boolean test(int point, int first, int second);
  }

  private UnicodeTests() {}

  static boolean test(int table, int point, int first, int second) {
    return TESTS[table].test(point, first, second);
  }

  static void linkCases() {
    TESTS[Op.CASES] =
        (point, first, last) -> {
          int upper = Character.toUpperCase(point);
          int folded = Character.toLowerCase(upper);
          return first == last
              ? folded == Cases.fold(first)
              : (point >= first && point <= last)
                  || (upper >= first && upper <= last)
                  || (folded >= first && folded <= last);
        };
  }

  static void linkWords() {
    TESTS[Op.WORDS] =
        (point, marks, unused) ->
            marks == 1
                ? point >= 128 && Unicode.isNonSpacingMark(point)
                : Character.isLetterOrDigit(point);
  }

  static void linkCategories() {
    TESTS[Op.CATEGORIES] = (point, mask, unused) -> ((mask >> Character.getType(point)) & 1) == 1;
  }

  static void linkProperties() {
    TESTS[Op.PROPERTIES] =
        (point, which, unused) ->
            switch (which) {
              case 0 -> Character.isAlphabetic(point);
              case 1 -> Character.isLowerCase(point);
              case 2 -> Character.isUpperCase(point);
              default -> Character.isIdeographic(point);
            };
  }
}
