package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.NumberParser;
import org.jspecify.annotations.Nullable;

/** Double, with only one NaN. */
public final class KDouble extends Number implements Comparable<KDouble> {
  private final double value;

  @Inline
  public KDouble(double value) {
    this.value = value;
  }

  public KDouble(String text) {
    this(parseDouble(text));
  }

  @Inline
  public static KDouble valueOf(double value) {
    return new KDouble(value);
  }

  public static KDouble valueOf(String text) {
    return valueOf(parseDouble(text));
  }

  public static double parseDouble(String text) {
    return NumberParser.parseDouble(text);
  }

  @Luau("doubleToString($0)")
  public static native String toString(double value);

  public static String toHexString(double value) {
    if (!isFinite(value)) {
      return toString(value);
    }
    long bits = doubleToLongBits(value);
    int exponent = Math.getExponent(value);
    String fraction = Long.toHexString(bits | (1L << 63)).substring(3);
    while (fraction.length() > 1 && fraction.endsWith("0")) {
      fraction = fraction.substring(0, fraction.length() - 1);
    }
    return (bits < 0 ? "-0x" : "0x")
        + (exponent < Double.MIN_EXPONENT ? "0." : "1.")
        + fraction
        + "p"
        + (value == 0 ? 0 : Math.max(exponent, Double.MIN_EXPONENT));
  }

  @Luau("longFromWords(doubleWords($0))")
  public static native long doubleToLongBits(double value);

  public static long doubleToRawLongBits(double value) {
    return doubleToLongBits(value);
  }

  @Luau("doubleFromWords(longWords($0))")
  public static native double longBitsToDouble(long bits);

  @Luau("(bit32.bxor(doubleWords($0))+2^31)%2^32-2^31")
  public static native int hashCode(double value);

  @Luau("doubleCompare($0,$1)")
  public static native int compare(double a, double b);

  @Luau("$0~=$0")
  public static native boolean isNaN(double value);

  @Luau("math.abs($0)==math.huge")
  public static native boolean isInfinite(double value);

  @Luau("math.abs($0)<math.huge")
  public static native boolean isFinite(double value);

  public static double sum(double a, double b) {
    return a + b;
  }

  @Inline
  public static double min(double a, double b) {
    return Math.min(a, b);
  }

  @Inline
  public static double max(double a, double b) {
    return Math.max(a, b);
  }

  public boolean isNaN() {
    return isNaN(value);
  }

  public boolean isInfinite() {
    return isInfinite(value);
  }

  @Override
  public int intValue() {
    return (int) value;
  }

  @Override
  public long longValue() {
    return (long) value;
  }

  @Override
  public float floatValue() {
    return (float) value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public int compareTo(KDouble other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KDouble box && compare(box.value, value) == 0;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public String toString() {
    return toString(value);
  }
}
