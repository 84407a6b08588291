import java.util.function.Supplier;

public class Maths {
  static final double[] DOUBLES = {
    0,
    -0.0,
    0.5,
    -0.5,
    0.49999999999999994,
    1,
    -1,
    2.5,
    -2.5,
    3.5,
    -27,
    0.1,
    4503599627370497.0,
    1e-310,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    1 / 0.0,
    -1 / 0.0,
    Double.NaN
  };
  static final long[] LONGS = {
    0,
    1,
    -1,
    7,
    -3,
    46341,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    3037000500L,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };

  /** Fractions are shown as bits, since JDKs differ in the digits that they print for some. */
  static void line(Object... values) {
    String text = "";
    for (Object value : values) {
      if (value instanceof Double number) value = Double.toHexString(number);
      if (value instanceof Float number) value = Float.toHexString(number);
      text += value + " ";
    }
    System.out.println(text);
  }

  /** Java lets these functions be off in the last place, so only a float's worth is compared. */
  static void roughly(double... values) {
    String text = "";
    for (double value : values) text += Float.toHexString((float) value) + " ";
    System.out.println(text);
  }

  static Object attempt(Supplier<Object> call) {
    try {
      return call.get();
    } catch (ArithmeticException e) {
      return e.getMessage();
    }
  }

  static void fractions(double x) {
    float f = (float) x;
    line(x, Math.round(x), Math.rint(x), Math.floor(x), Math.ceil(x), Math.abs(x), Math.signum(x));
    line(Math.ulp(x), Math.nextUp(x), Math.nextDown(x), Math.getExponent(x), Math.scalb(x, -1030));
    line(f, Math.round(f), Math.ulp(f), Math.nextUp(f), Math.getExponent(f), Math.scalb(f, -140));
    line(Math.toRadians(x), Math.toDegrees(x), Math.sqrt(x), StrictMath.abs(f), StrictMath.cbrt(x));
    roughly(Math.sin(x), Math.cos(x), Math.tan(x), Math.asin(x), Math.acos(x), Math.atan(x));
    roughly(Math.exp(x), Math.log(x), Math.log10(x), Math.expm1(x), Math.log1p(x));
    roughly(Math.sinh(x), Math.cosh(x), Math.tanh(x));
    for (double y : DOUBLES) {
      line(
          Math.min(x, y),
          Math.max(x, y),
          Math.max(f, (float) y),
          Math.hypot(x, y),
          Math.IEEEremainder(x, y),
          Math.nextAfter(x, y),
          Math.nextAfter(f, y),
          StrictMath.copySign(x, y),
          Math.fma(f, (float) y, -0.01f));
      roughly(Math.pow(x, y), Math.atan2(x, y));
    }
  }

  static void wholes(long a, long b) {
    int i = (int) a;
    int j = (int) b;
    line(
        Math.min(i, j),
        Math.max(a, b),
        Math.multiplyHigh(a, b),
        Math.multiplyFull(i, j),
        attempt(() -> Math.floorDiv(i, j)),
        attempt(() -> Math.floorMod(i, j)),
        attempt(() -> Math.floorDiv(a, b)),
        attempt(() -> Math.floorMod(a, b)),
        attempt(() -> Math.floorMod(a, j)),
        attempt(() -> Math.addExact(i, j)),
        attempt(() -> Math.subtractExact(i, j)),
        attempt(() -> Math.multiplyExact(i, j)),
        attempt(() -> Math.addExact(a, b)),
        attempt(() -> Math.subtractExact(a, b)),
        attempt(() -> Math.multiplyExact(a, b)));
  }

  public static void main(String[] args) {
    for (double x : DOUBLES) fractions(x);
    line(Math.fma(0.1, 10, -1), Math.fma(1 + 0x1p-52, 1 + 0x1p-52, 0x1p-53), Math.pow(10, 15));
    for (long a : LONGS) {
      line(
          Math.abs(a),
          Math.abs((int) a),
          attempt(() -> Math.toIntExact(a)),
          attempt(() -> Math.absExact(a)),
          attempt(() -> Math.negateExact((int) a)),
          attempt(() -> Math.incrementExact(a)));
      for (long b : LONGS) wholes(a, b);
    }
  }
}
