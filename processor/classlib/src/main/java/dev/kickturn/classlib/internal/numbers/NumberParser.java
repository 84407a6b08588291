package dev.kickturn.classlib.internal.numbers;

import static dev.kickturn.classlib.internal.numbers.Patterns.matches;

import dev.kickturn.classlib.internal.Luau;
import org.jspecify.annotations.Nullable;

/** Reads numbers for the boxes, and turns down bad ones in the JDK's words. */
public final class NumberParser {
  /** A long that did not wrap is nearer than this to its estimate, and one that did is farther. */
  private static final double NEAR = 0x1p62;

  private NumberParser() {}

  public static int parseInt(String text, int radix) {
    double value = estimate(text, radix);
    if (value != (int) value) {
      throw malformed(text, radix);
    }
    return (int) value;
  }

  /** A byte or a short. */
  public static int parseNarrow(String text, int radix, int largest) {
    int value = parseInt(text, radix);
    if (value > largest || value < -largest - 1) {
      throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }
    return value;
  }

  public static int decodeNarrow(String text, int largest) {
    int value = parseInt(withoutRadix(text), radixOf(text));
    if (value > largest || value < -largest - 1) {
      throw new NumberFormatException("Value " + value + " out of range from input " + text);
    }
    return value;
  }

  public static long parseLong(String text, int radix) {
    double estimate = estimate(text, radix);
    long value = estimate < 0 ? -wrappedSize(text, radix) : wrappedSize(text, radix);
    if (Math.abs(estimate - (double) value) > NEAR) {
      throw malformed(text, radix);
    }
    return value;
  }

  public static int parseUnsignedInt(String text, int radix) {
    long value = parseLong(unsigned(text), radix);
    if (value > 0xFFFFFFFFL) {
      throw exceeds(text, "int");
    }
    return (int) value;
  }

  public static long parseUnsignedLong(String text, int radix) {
    double estimate = estimate(unsigned(text), radix);
    long value = wrappedSize(text, radix);
    if (estimate - (double) value - (value < 0 ? 0x1p64 : 0) > NEAR) {
      throw exceeds(text, "long");
    }
    return value;
  }

  /** The radix that a literal's prefix names: {@code 0x} or {@code #}, or {@code 0}. */
  public static int radixOf(String literal) {
    if (matches(literal, "^[+-]?0[xX]") || matches(literal, "^[+-]?#")) {
      return 16;
    }
    return matches(literal, "^[+-]?0.") ? 8 : 10;
  }

  public static String withoutRadix(String literal) {
    if (literal.isEmpty()) {
      throw new NumberFormatException("Zero length string");
    }
    int start = matches(literal, "^[+-]") ? 1 : 0;
    int prefix = radixOf(literal) == 10 ? 0 : matches(literal, "^[+-]?0[xX]") ? 2 : 1;
    String digits = literal.substring(start + prefix);
    if (matches(digits, "^[+-]")) {
      throw new NumberFormatException("Sign character in wrong position");
    }
    return matches(literal, "^%-") ? "-" + digits : digits;
  }

  public static double parseDouble(String text) {
    String trimmed = text.trim();
    double number = read(trimmed);
    if (!Double.isNaN(number) || matches(trimmed, "^[+-]?NaN$")) {
      return number;
    }
    if (trimmed.isEmpty()) {
      throw new NumberFormatException("empty String");
    }
    throw matches(trimmed, "^[+-]?%d*%.%d*%.")
        ? new NumberFormatException("multiple points")
        : malformed(trimmed, 10);
  }

  /** Checks a whole number's form, and gives its value, which is exact below 2^53. */
  private static double estimate(@Nullable String text, int radix) {
    if (text == null) {
      throw new NumberFormatException("Cannot parse null string");
    }
    if (radix < 2 || radix > 36) {
      String fault = radix < 2 ? " less than Character.MIN" : " greater than Character.MAX";
      throw new NumberFormatException("radix " + radix + fault + "_RADIX");
    }
    double size = text.isEmpty() ? Double.NaN : 0;
    for (int i = matches(text, "^[+-].") ? 1 : 0; i < text.length(); i++) {
      int digit = Character.digit(text.charAt(i), radix);
      size = digit < 0 ? Double.NaN : size * radix + digit;
    }
    if (Double.isNaN(size)) {
      throw malformed(text, radix);
    }
    return matches(text, "^%-") ? -size : size;
  }

  /** The value of a well-formed number without its sign, modulo 2^64. */
  private static long wrappedSize(String text, int radix) {
    long size = 0;
    for (int i = matches(text, "^[+-]") ? 1 : 0; i < text.length(); i++) {
      size = size * radix + Character.digit(text.charAt(i), radix);
    }
    return size;
  }

  private static String unsigned(String text) {
    if (text != null && matches(text, "^%-")) {
      throw new NumberFormatException(
          "Illegal leading minus sign on unsigned string " + text + ".");
    }
    return text;
  }

  private static NumberFormatException malformed(String text, int radix) {
    return new NumberFormatException(
        "For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix));
  }

  private static NumberFormatException exceeds(String text, String type) {
    return new NumberFormatException(
        "String value " + text + " exceeds range of unsigned " + type + ".");
  }

  @Luau("readDouble($0) or 0/0")
  private static native double read(String text);
}
