import java.util.function.Supplier;

public class Boxes {
  static void line(Object... values) {
    String text = "";
    for (Object value : values) text += value + " ";
    System.out.println(text);
  }

  static void attempt(Supplier<Object> call) {
    try {
      line(call.get());
    } catch (NumberFormatException | ArithmeticException e) {
      line(e);
    }
  }

  static void ints(int i) {
    line(
        Integer.toString(i, 36),
        Integer.toString(i, 99),
        Integer.toBinaryString(i),
        Integer.toOctalString(i),
        Integer.toHexString(i),
        Integer.toUnsignedString(i),
        Integer.toUnsignedLong(i),
        Integer.signum(i));
    line(
        Integer.bitCount(i),
        Integer.numberOfLeadingZeros(i),
        Integer.numberOfTrailingZeros(i),
        Integer.highestOneBit(i),
        Integer.lowestOneBit(i),
        Integer.rotateLeft(i, -5),
        Integer.rotateRight(i, 37),
        Integer.reverse(i),
        Integer.reverseBytes(i));
    line(
        Integer.compare(i, 5),
        Integer.compareUnsigned(i, 5),
        Integer.divideUnsigned(i, 1),
        Integer.remainderUnsigned(i, -1),
        Short.reverseBytes((short) i),
        Short.compare((short) i, (short) 9),
        Byte.toUnsignedInt((byte) i),
        Byte.compareUnsigned((byte) i, (byte) 3));
    attempt(() -> Integer.divideUnsigned(-2, i));
  }

  static void longs(long n) {
    line(
        n,
        Long.toString(n, 7),
        Long.toHexString(n),
        Long.toBinaryString(n),
        Long.toUnsignedString(n),
        Long.signum(n));
    line(
        Long.bitCount(n),
        Long.numberOfLeadingZeros(n),
        Long.numberOfTrailingZeros(n),
        Long.highestOneBit(n),
        Long.rotateLeft(n, 64),
        Long.rotateRight(n, 13),
        Long.reverse(n),
        Long.reverseBytes(n));
    line(
        Long.compare(n, 5),
        Long.compareUnsigned(n, 5),
        Long.divideUnsigned(n, 10),
        Long.remainderUnsigned(n, 1000));
  }

  static void boxes(Number a, Number b) {
    line(
        a,
        a.equals(b),
        a.hashCode(),
        a.byteValue(),
        a.shortValue(),
        a.intValue(),
        a.longValue(),
        Float.floatToIntBits(a.floatValue()),
        Double.doubleToLongBits(a.doubleValue()));
  }

  static void parse(String text) {
    attempt(() -> Integer.parseInt(text));
    attempt(() -> Long.valueOf(text));
    attempt(() -> Long.parseLong(text, 16));
    attempt(() -> Byte.parseByte(text));
    // JDKs word it differently for a number that is too large even for a long.
    if (text == null || text.length() < 19) attempt(() -> Integer.parseUnsignedInt(text));
    attempt(() -> Long.parseUnsignedLong(text));
    if (text != null) {
      attempt(() -> Short.decode(text));
      attempt(() -> Double.doubleToLongBits(Double.parseDouble(text)));
      attempt(() -> Float.floatToIntBits(Float.valueOf(text)));
    }
  }

  public static void main(String[] args) {
    for (long n :
        new long[] {
          0,
          1,
          -1,
          127,
          128,
          -128,
          -129,
          1L << 31,
          (1L << 53) + 1,
          -987654321987654321L,
          Long.MAX_VALUE,
          Long.MIN_VALUE
        }) {
      ints((int) n);
      longs(n);
      boxes(n, n);
      boxes((int) n, n);
      boxes((short) n, (short) n);
      boxes((byte) n, (byte) 1);
      line(
          (Long) n == (Long) n,
          (Integer) (int) n == (Integer) (int) n,
          (Short) (short) n == (Short) (short) n,
          (Byte) (byte) n == (Byte) (byte) n);
    }
    for (double x :
        new double[] {
          0,
          -0.0,
          0.1,
          1 / 3.0,
          100,
          1e-3,
          9.9e-4,
          9999999,
          1e7,
          -1.25e7,
          1e-40,
          1.4e-45,
          Double.MIN_VALUE,
          Float.MAX_VALUE,
          Double.MAX_VALUE,
          -1 / 0.0,
          Double.NaN
        }) {
      boxes(x, -x);
      boxes((float) x, 0f);
      line(
          Double.compare(x, 0),
          Double.valueOf(x).compareTo(Double.NaN),
          Float.compare(-0f, (float) x),
          Double.isFinite(x),
          Float.valueOf((float) x).isInfinite(),
          Double.longBitsToDouble(Double.doubleToLongBits(x)),
          Float.intBitsToFloat(Float.floatToIntBits((float) x)));
    }
    String[] texts = {
      "0",
      "-0",
      "+12",
      "-128",
      "128",
      "010",
      "0x7F",
      "-#8000",
      "0x-1",
      "ff",
      "",
      "-",
      "+",
      " 1 ",
      "1_0",
      "٤٢",
      "2147483648",
      "-2147483648",
      "4294967296",
      "9223372036854775807",
      "9223372036854775808",
      "-9223372036854775808",
      "18446744073709551615",
      "18446744073709551616",
      "1.",
      ".5f",
      ".",
      "1e3",
      "1e",
      "-2.5E-3d",
      "1e999",
      "1.2.3",
      "NaN",
      "-Infinity",
      "inf",
      "0x1.8p1",
      "--1"
    };
    for (String text : texts) parse(text);
    parse(null);
    attempt(() -> Integer.parseInt("1", 1));
    attempt(() -> Integer.valueOf("Zz", 37));
    Boolean yes = Boolean.valueOf("TRUE");
    line(
        yes,
        yes == Boolean.TRUE,
        yes.hashCode(),
        yes.compareTo(false),
        yes.equals(true),
        Boolean.parseBoolean(null),
        Boolean.logicalXor(yes, true),
        int.class,
        Long.TYPE);
  }
}
