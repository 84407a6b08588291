package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.NumberParser;
import org.jspecify.annotations.Nullable;

/** Float, with only one NaN. In Luau a float is the double of the same value. */
public final class KFloat extends Number implements Comparable<KFloat> {
  private final float value;

  @Inline
  public KFloat(float value) {
    this.value = value;
  }

  public KFloat(String text) {
    this(parseFloat(text));
  }

  @Inline
  public static KFloat valueOf(float value) {
    return new KFloat(value);
  }

  public static KFloat valueOf(String text) {
    return valueOf(parseFloat(text));
  }

  public static float parseFloat(String text) {
    return (float) NumberParser.parseDouble(text);
  }

  @Luau("floatToString($0)")
  public static native String toString(float value);

  /** A subnormal float is a normal double, so it is printed as the subnormal with its digits. */
  public static String toHexString(float value) {
    return Math.abs(value) < Float.MIN_NORMAL
        ? Double.toHexString(value * 0x1p-896).replace("p-1022", "p-126")
        : Double.toHexString(value);
  }

  @Luau("floatToBits($0)")
  public static native int floatToIntBits(float value);

  public static int floatToRawIntBits(float value) {
    return floatToIntBits(value);
  }

  @Luau("floatFromBits($0)")
  public static native float intBitsToFloat(int bits);

  public static int hashCode(float value) {
    return floatToIntBits(value);
  }

  @Luau("doubleCompare($0,$1)")
  public static native int compare(float a, float b);

  @Luau("$0~=$0")
  public static native boolean isNaN(float value);

  @Luau("math.abs($0)==math.huge")
  public static native boolean isInfinite(float value);

  @Luau("math.abs($0)<math.huge")
  public static native boolean isFinite(float value);

  public static float sum(float a, float b) {
    return a + b;
  }

  @Inline
  public static float min(float a, float b) {
    return Math.min(a, b);
  }

  @Inline
  public static float max(float a, float b) {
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
    return value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public int compareTo(KFloat other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KFloat box && compare(box.value, value) == 0;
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
