package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Luau;
import org.jspecify.annotations.Nullable;

/** Look-ups in the runtime's Unicode tables. An export holds only the tables that it reads. */
public final class Unicode {
  private Unicode() {}

  @Luau("isInSet(unicodeLetters,$0)")
  public static native boolean isLetter(int point);

  @Luau("isInSet(unicodeAlphabetics,$0)")
  public static native boolean isAlphabetic(int point);

  @Luau("isInSet(unicodeIdeographs,$0)")
  public static native boolean isIdeographic(int point);

  @Luau("isInSet(unicodeMarks,$0)")
  public static native boolean isNonSpacingMark(int point);

  @Luau("valueInRuns(unicodeUpperCases,4,$0)==1")
  public static native boolean isUpperCase(int point);

  @Luau("valueInRuns(unicodeLowerCases,4,$0)==1")
  public static native boolean isLowerCase(int point);

  @Luau("valueInRuns(unicodeCategories,4,$0)")
  public static native int category(int point);

  /** From 0 to 9, or -1. */
  @Luau("decimalDigit($0)")
  public static native int digit(int point);

  @Luau("numericValue($0)")
  public static native int number(int point);

  @Luau("otherCase(unicodeToUpperCase,$0)")
  public static native int toUpperCase(int point);

  @Luau("otherCase(unicodeToLowerCase,$0)")
  public static native int toLowerCase(int point);

  /** The upper case of a letter that becomes several, as ß does. */
  @Luau("longUpperCase($0)")
  static native @Nullable String longUpperCase(int point);
}
