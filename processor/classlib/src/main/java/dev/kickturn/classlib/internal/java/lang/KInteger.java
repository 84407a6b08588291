package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.NumberParser;
import org.jspecify.annotations.Nullable;

/** Integer. Luau's bit32 gives unsigned results, which are wrapped back. */
public final class KInteger extends Number implements Comparable<KInteger> {
  private final int value;

  @Inline
  public KInteger(int value) {
    this.value = value;
  }

  public KInteger(String text) {
    this(parseInt(text));
  }

  @Inline
  public static KInteger valueOf(int value) {
    KInteger box = shared(value);
    return box != null ? box : create(value);
  }

  public static KInteger valueOf(String text) {
    return valueOf(parseInt(text));
  }

  public static KInteger valueOf(String text, int radix) {
    return valueOf(parseInt(text, radix));
  }

  public static int parseInt(String text) {
    return parseInt(text, 10);
  }

  public static int parseInt(String text, int radix) {
    return NumberParser.parseInt(text, radix);
  }

  public static int parseInt(CharSequence text, int from, int to, int radix) {
    return parseInt(text.subSequence(from, to).toString(), radix);
  }

  public static int parseUnsignedInt(String text) {
    return parseUnsignedInt(text, 10);
  }

  public static int parseUnsignedInt(String text, int radix) {
    return NumberParser.parseUnsignedInt(text, radix);
  }

  public static KInteger decode(String text) {
    return valueOf(parseInt(NumberParser.withoutRadix(text), NumberParser.radixOf(text)));
  }

  @Luau("tostring($0)")
  public static native String toString(int value);

  @Luau("(if $0<0 then \"-\" else \"\")..wordsToString($1,0,math.abs($0))")
  public static native String toString(int value, int radix);

  @Luau("tostring($0%2^32)")
  public static native String toUnsignedString(int value);

  @Luau("wordsToString($1,0,$0%2^32)")
  public static native String toUnsignedString(int value, int radix);

  @Luau("string.format(\"%x\",$0%2^32)")
  public static native String toHexString(int value);

  @Luau("string.format(\"%o\",$0%2^32)")
  public static native String toOctalString(int value);

  public static String toBinaryString(int value) {
    return toUnsignedString(value, 2);
  }

  public static int hashCode(int value) {
    return value;
  }

  @Luau("math.sign($0-$1)")
  public static native int compare(int a, int b);

  @Luau("math.sign($0%2^32-$1%2^32)")
  public static native int compareUnsigned(int a, int b);

  @Luau("exactToLong($0%2^32)")
  public static native long toUnsignedLong(int value);

  @Luau("intDivide($0%2^32,$1%2^32)")
  public static native int divideUnsigned(int dividend, int divisor);

  @Luau("(intRemainder($0%2^32,$1%2^32)+2^31)%2^32-2^31")
  public static native int remainderUnsigned(int dividend, int divisor);

  @Luau("math.sign($0)")
  public static native int signum(int value);

  public static int sum(int a, int b) {
    return a + b;
  }

  public static int min(int a, int b) {
    return Math.min(a, b);
  }

  public static int max(int a, int b) {
    return Math.max(a, b);
  }

  @Luau("bitCount($0)")
  public static native int bitCount(int bits);

  @Luau("bit32.countlz($0%2^32)")
  public static native int numberOfLeadingZeros(int bits);

  @Luau("bit32.countrz($0%2^32)")
  public static native int numberOfTrailingZeros(int bits);

  public static int highestOneBit(int bits) {
    return bits == 0 ? 0 : 1 << (31 - numberOfLeadingZeros(bits));
  }

  public static int lowestOneBit(int bits) {
    return bits & -bits;
  }

  @Luau("(bit32.lrotate($0%2^32,$1%32)+2^31)%2^32-2^31")
  public static native int rotateLeft(int bits, int distance);

  @Luau("(bit32.rrotate($0%2^32,$1%32)+2^31)%2^32-2^31")
  public static native int rotateRight(int bits, int distance);

  @Luau("(bit32.byteswap($0%2^32)+2^31)%2^32-2^31")
  public static native int reverseBytes(int bits);

  public static int reverse(int bits) {
    int reversed = 0;
    for (int i = 0; i < 32; i++) {
      reversed = (reversed << 1) | ((bits >> i) & 1);
    }
    return reversed;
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
    return (float) value;
  }

  @Override
  public double doubleValue() {
    return value;
  }

  @Override
  public int compareTo(KInteger other) {
    return compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KInteger box && box.value == value;
  }

  @Override
  public int hashCode() {
    return hashCode(value);
  }

  @Override
  public String toString() {
    return toString(value);
  }

  private static KInteger create(int value) {
    KInteger box = new KInteger(value);
    if (value >= -128 && value <= 127) {
      share(value, box);
    }
    return box;
  }

  @Luau("integerBoxes[$0]")
  private static native @Nullable KInteger shared(int value);

  @Luau("integerBoxes[$0]=$1")
  private static native void share(int value, KInteger box);
}
