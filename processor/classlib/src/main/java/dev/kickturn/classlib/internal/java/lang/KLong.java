package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.NumberParser;
import org.jspecify.annotations.Nullable;

/** Long. Most of its bit operations are Integer's, on each word. */
public final class KLong extends Number implements Comparable<KLong> {
  private final long value;

  @Inline
  public KLong(long value) {
    this.value = value;
  }

  public KLong(String text) {
    this(parseLong(text));
  }

  @Inline
  public static KLong valueOf(long value) {
    KLong box = shared(value);
    return box != null ? box : create(value);
  }

  public static KLong valueOf(String text) {
    return valueOf(parseLong(text));
  }

  public static KLong valueOf(String text, int radix) {
    return valueOf(parseLong(text, radix));
  }

  public static long parseLong(String text) {
    return parseLong(text, 10);
  }

  public static long parseLong(String text, int radix) {
    return NumberParser.parseLong(text, radix);
  }

  public static long parseLong(CharSequence text, int from, int to, int radix) {
    return parseLong(text.subSequence(from, to).toString(), radix);
  }

  public static long parseUnsignedLong(String text) {
    return parseUnsignedLong(text, 10);
  }

  public static long parseUnsignedLong(String text, int radix) {
    return NumberParser.parseUnsignedLong(text, radix);
  }

  public static KLong decode(String text) {
    return valueOf(parseLong(NumberParser.withoutRadix(text), NumberParser.radixOf(text)));
  }

  @Luau("longToString($0,10)")
  public static native String toString(long value);

  @Luau("longToString($0,$1)")
  public static native String toString(long value, int radix);

  public static String toUnsignedString(long value) {
    return toUnsignedString(value, 10);
  }

  @Luau("wordsToString($1,longWords($0))")
  public static native String toUnsignedString(long value, int radix);

  public static String toHexString(long value) {
    return toUnsignedString(value, 16);
  }

  public static String toOctalString(long value) {
    return toUnsignedString(value, 8);
  }

  public static String toBinaryString(long value) {
    return toUnsignedString(value, 2);
  }

  @Luau("(bit32.bxor(longWords($0))+2^31)%2^32-2^31")
  public static native int hashCode(long value);

  @Luau("longCompare($0,$1)")
  public static native int compare(long a, long b);

  @Luau("longCompareUnsigned($0,$1)")
  public static native int compareUnsigned(long a, long b);

  @Luau("(longDivideUnsigned($0,$1))")
  public static native long divideUnsigned(long dividend, long divisor);

  @Luau("(select(2,longDivideUnsigned($0,$1)))")
  public static native long remainderUnsigned(long dividend, long divisor);

  public static int signum(long value) {
    return compare(value, 0);
  }

  public static long sum(long a, long b) {
    return a + b;
  }

  public static long min(long a, long b) {
    return Math.min(a, b);
  }

  public static long max(long a, long b) {
    return Math.max(a, b);
  }

  public static int bitCount(long bits) {
    return Integer.bitCount(high(bits)) + Integer.bitCount((int) bits);
  }

  public static int numberOfLeadingZeros(long bits) {
    int zeros = Integer.numberOfLeadingZeros(high(bits));
    return zeros < 32 ? zeros : 32 + Integer.numberOfLeadingZeros((int) bits);
  }

  public static int numberOfTrailingZeros(long bits) {
    int zeros = Integer.numberOfTrailingZeros((int) bits);
    return zeros < 32 ? zeros : 32 + Integer.numberOfTrailingZeros(high(bits));
  }

  public static long highestOneBit(long bits) {
    return bits == 0 ? 0 : 1L << (63 - numberOfLeadingZeros(bits));
  }

  public static long lowestOneBit(long bits) {
    return bits & -bits;
  }

  public static long rotateLeft(long bits, int distance) {
    return (bits << distance) | (bits >>> (64 - distance));
  }

  public static long rotateRight(long bits, int distance) {
    return rotateLeft(bits, -distance);
  }

  public static long reverseBytes(long bits) {
    return fromWords(Integer.reverseBytes((int) bits), Integer.reverseBytes(high(bits)));
  }

  public static long reverse(long bits) {
    return fromWords(Integer.reverse((int) bits), Integer.reverse(high(bits)));
  }

  @Override
  public int intValue() {
    return (int) value;
  }

  @Override
  public long longValue() {
    return value;
  }

  @Override
  public float floatValue() {
    return (float) value;
  }

  @Override
  public double doubleValue() {
    return (double) value;
  }

  @Override
  public int compareTo(KLong other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KLong box && box.value == value;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public String toString() {
    return toString(value);
  }

  private static KLong create(long value) {
    KLong box = new KLong(value);
    if (value >= -128 && value <= 127) {
      share(value, box);
    }
    return box;
  }

  @Luau("longBoxes[$0]")
  private static native @Nullable KLong shared(long value);

  @Luau("longBoxes[$0]=$1")
  private static native void share(long value, KLong box);

  @Luau("(longWords($0)+2^31)%2^32-2^31")
  private static native int high(long bits);

  @Luau("longFromWords($0,$1)")
  private static native long fromWords(int high, int low);
}
