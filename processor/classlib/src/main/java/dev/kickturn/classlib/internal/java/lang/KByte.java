package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.NumberParser;
import org.jspecify.annotations.Nullable;

/** Byte, which in Luau is a number like an int. */
public final class KByte extends Number implements Comparable<KByte> {
  private final byte value;

  @Inline
  public KByte(byte value) {
    this.value = value;
  }

  public KByte(String text) {
    this(parseByte(text));
  }

  @Inline
  public static KByte valueOf(byte value) {
    KByte box = shared(value);
    return box != null ? box : create(value);
  }

  public static KByte valueOf(String text) {
    return valueOf(parseByte(text));
  }

  public static KByte valueOf(String text, int radix) {
    return valueOf(parseByte(text, radix));
  }

  public static byte parseByte(String text) {
    return parseByte(text, 10);
  }

  public static byte parseByte(String text, int radix) {
    return (byte) NumberParser.parseNarrow(text, radix, Byte.MAX_VALUE);
  }

  public static KByte decode(String text) {
    return valueOf((byte) NumberParser.decodeNarrow(text, Byte.MAX_VALUE));
  }

  @Luau("tostring($0)")
  public static native String toString(byte value);

  public static int hashCode(byte value) {
    return value;
  }

  public static int compare(byte a, byte b) {
    return a - b;
  }

  public static int compareUnsigned(byte a, byte b) {
    return toUnsignedInt(a) - toUnsignedInt(b);
  }

  @Luau("$0%256")
  public static native int toUnsignedInt(byte value);

  public static long toUnsignedLong(byte value) {
    return toUnsignedInt(value);
  }

  @Override
  public byte byteValue() {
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
  public int compareTo(KByte other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KByte box && box.value == value;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public String toString() {
    return toString(value);
  }

  private static KByte create(byte value) {
    KByte box = new KByte(value);
    share(value, box);
    return box;
  }

  @Luau("byteBoxes[$0]")
  private static native @Nullable KByte shared(byte value);

  @Luau("byteBoxes[$0]=$1")
  private static native void share(byte value, KByte box);
}
