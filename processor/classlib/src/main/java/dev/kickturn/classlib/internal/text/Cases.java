package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Luau;
import java.util.Comparator;

/** Upper and lower case of whole strings, in the root locale. */
public final class Cases implements Comparator<String> {
  private static final char DOTTED_CAPITAL_I = 0x130;
  private static final char CAPITAL_SIGMA = 0x3A3;
  private static final char FINAL_SIGMA = 0x3C2;

  public static String upper(String text) {
    if (Strings.isAscii(text)) {
      return asciiUpper(text);
    }
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      int point = text.codePointAt(at);
      String several = point < 128 ? null : Unicode.longUpperCase(point);
      result.append(several != null ? several : Strings.ofPoint(Character.toUpperCase(point)));
      at += Character.charCount(point);
    }
    return result.toString();
  }

  public static String lower(String text) {
    if (Strings.isAscii(text)) {
      return asciiLower(text);
    }
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      int point = text.codePointAt(at);
      boolean isFinal =
          point == CAPITAL_SIGMA && wordGoesOn(text, at, -1) && !wordGoesOn(text, at, 1);
      result.append(Strings.ofPoint(isFinal ? FINAL_SIGMA : Character.toLowerCase(point)));
      if (point == DOTTED_CAPITAL_I) {
        result.append((char) 0x307);
      }
      at += Character.charCount(point);
    }
    return result.toString();
  }

  /** What two code points have in common if they differ only in case. */
  public static int fold(int point) {
    return Character.toLowerCase(Character.toUpperCase(point));
  }

  public static boolean same(String left, String right) {
    return (Strings.isAscii(left) && Strings.isAscii(right))
        ? asciiLower(left).equals(asciiLower(right))
        : order(left, right) == 0;
  }

  public static int order(String left, String right) {
    int at = 0;
    while (at < left.length() && at < right.length()) {
      int point = left.codePointAt(at);
      int other = right.codePointAt(at);
      if (point != other && fold(point) != fold(other)) {
        return fold(point) - fold(other);
      }
      at += Character.charCount(point);
    }
    return left.length() - right.length();
  }

  @Override
  public int compare(String left, String right) {
    return order(left, right);
  }

  /** Whether a cased letter comes next, past accents, digits and single marks inside a word. */
  private static boolean wordGoesOn(String text, int from, int step) {
    boolean afterMark = false;
    for (int at = from + step; at >= 0 && at < text.length(); at += step) {
      char unit = text.charAt(at);
      boolean isMark = "'\"._-".indexOf(unit) >= 0;
      boolean isSkipped = (unit >= '0' && unit <= '9') || (unit >= 0x300 && unit < 0x370);
      if (isMark ? afterMark : !isSkipped) {
        return Character.isLowerCase(unit) || Character.toLowerCase(unit) != unit;
      }
      afterMark = isMark;
    }
    return false;
  }

  @Luau("string.upper($0)")
  private static native String asciiUpper(String text);

  @Luau("string.lower($0)")
  private static native String asciiLower(String text);
}
