package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Luau;

/** Reads any CharSequence by code points. Half of a surrogate pair counts as one. */
public final class CodePoints {
  private CodePoints() {}

  public static int at(CharSequence text, int index) {
    char unit = text.charAt(index);
    return Character.isHighSurrogate(unit)
            && index + 1 < text.length()
            && Character.isLowSurrogate(text.charAt(index + 1))
        ? Character.toCodePoint(unit, text.charAt(index + 1))
        : unit;
  }

  public static int before(CharSequence text, int index) {
    char unit = text.charAt(index - 1);
    return index > 1 && Character.isSurrogatePair(text.charAt(index - 2), unit)
        ? Character.toCodePoint(text.charAt(index - 2), unit)
        : unit;
  }

  public static int count(CharSequence text, int from, int to) {
    if (from < 0 || from > to || to > text.length()) {
      throw new IndexOutOfBoundsException();
    }
    int count = 0;
    for (int index = from; index < to; index += Character.charCount(at(text, index))) {
      count++;
    }
    return count;
  }

  public static int offset(CharSequence text, int from, int points) {
    int index = from;
    int left = points;
    for (; left > 0 && index >= 0 && index < text.length(); left--) {
      index += Character.charCount(at(text, index));
    }
    for (; left < 0 && index > 0 && index <= text.length(); left++) {
      index -= Character.charCount(before(text, index));
    }
    if (left != 0 || index < 0 || index > text.length()) {
      throw new IndexOutOfBoundsException();
    }
    return index;
  }

  @Luau("string.format(\"%X\",$0%2^32)")
  public static native String hex(int point);
}
