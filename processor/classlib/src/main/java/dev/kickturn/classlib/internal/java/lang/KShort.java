package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.NumberParser;
import org.jspecify.annotations.Nullable;

/** Short, which in Luau is a number like an int. */
public final class KShort extends Number implements Comparable<KShort> {
  private final short value;

  @Inline
  public KShort(short value) {
    this.value = value;
  }

  public KShort(String text) {
    this(parseShort(text));
  }

  @Inline
  public static KShort valueOf(short value) {
    KShort box = shared(value);
    return box != null ? box : create(value);
  }

  public static KShort valueOf(String text) {
    return valueOf(parseShort(text));
  }

  public static KShort valueOf(String text, int radix) {
    return valueOf(parseShort(text, radix));
  }

  public static short parseShort(String text) {
    return parseShort(text, 10);
  }

  public static short parseShort(String text, int radix) {
    return (short) NumberParser.parseNarrow(text, radix, Short.MAX_VALUE);
  }

  public static KShort decode(String text) {
    return valueOf((short) NumberParser.decodeNarrow(text, Short.MAX_VALUE));
  }

  @Luau("tostring($0)")
  public static native String toString(short value);

  public static int hashCode(short value) {
    return value;
  }

  public static int compare(short a, short b) {
    return a - b;
  }

  public static int compareUnsigned(short a, short b) {
    return toUnsignedInt(a) - toUnsignedInt(b);
  }

  @Luau("$0%65536")
  public static native int toUnsignedInt(short value);

  public static long toUnsignedLong(short value) {
    return toUnsignedInt(value);
  }

  public static short reverseBytes(short bits) {
    return (short) (Integer.reverseBytes(bits) >> 16);
  }

  @Override
  public short shortValue() {
    return value;
  }

  @Override
  public int intValue() {
    return value;
  }

  @Override
  public long longValue() {
    return value;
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
  public int compareTo(KShort other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KShort box && box.value == value;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public String toString() {
    return toString(value);
  }

  private static KShort create(short value) {
    KShort box = new KShort(value);
    if (value >= -128 && value <= 127) {
      share(value, box);
    }
    return box;
  }

  @Luau("shortBoxes[$0]")
  private static native @Nullable KShort shared(short value);

  @Luau("shortBoxes[$0]=$1")
  private static native void share(short value, KShort box);
}
