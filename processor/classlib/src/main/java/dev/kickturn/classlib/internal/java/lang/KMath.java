package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.numbers.CarefulMath;

/** Math, on Luau's library wherever the two agree about NaN, infinities and negative zero. */
public class KMath {
  private static final String MIN = "if $0<$1 then $0 elseif $0>$1 then $1 else -tiedMax(-$0,-$1)";
  private static final String MAX = "if $0>$1 then $0 elseif $0<$1 then $1 else tiedMax($0,$1)";
  private static final String SIGNUM = "if $0>0 then 1 elseif $0<0 then -1 else $0";
  private static final String COPY_SIGN = "math.abs($0)*(if $1<0 or 1/$1<0 then -1 else 1)";

  KMath() {}

  @Luau("math.sin($0)")
  public static native double sin(double value);

  @Luau("math.cos($0)")
  public static native double cos(double value);

  @Luau("math.tan($0)")
  public static native double tan(double value);

  @Luau("math.asin($0)")
  public static native double asin(double value);

  @Luau("math.acos($0)")
  public static native double acos(double value);

  @Luau("math.atan($0)")
  public static native double atan(double value);

  @Luau("math.sinh($0)")
  public static native double sinh(double value);

  @Luau("math.cosh($0)")
  public static native double cosh(double value);

  @Luau("math.tanh($0)")
  public static native double tanh(double value);

  @Luau("math.exp($0)")
  public static native double exp(double value);

  @Luau("math.log($0)")
  public static native double log(double value);

  @Luau("math.log10($0)")
  public static native double log10(double value);

  @Luau("math.sqrt($0)")
  public static native double sqrt(double value);

  @Luau("math.floor($0)")
  public static native double floor(double value);

  @Luau("math.ceil($0)")
  public static native double ceil(double value);

  @Luau("math.atan2($0,$1)")
  public static native double atan2(double y, double x);

  /** In C, 1 to an infinite or undefined power is 1. */
  @Luau("if $1-$1==0 or math.abs($0)~=1 then math.pow($0,$1) else 0/0")
  public static native double pow(double base, double exponent);

  @Luau("math.random()")
  public static native double random();

  @Luau("$0*0.017453292519943295")
  public static native double toRadians(double degrees);

  @Luau("$0*57.29577951308232")
  public static native double toDegrees(double radians);

  @Luau("roundHalfEven($0)")
  public static native double rint(double value);

  @Luau("doubleToLong(roundHalfUp($0))")
  public static native long round(double value);

  @Luau("doubleToInt(roundHalfUp($0))")
  public static native int round(float value);

  @Luau("(math.abs($0)+2^31)%2^32-2^31")
  public static native int abs(int value);

  public static long abs(long value) {
    return value < 0 ? -value : value;
  }

  @Luau("math.abs($0)")
  public static native float abs(float value);

  @Luau("math.abs($0)")
  public static native double abs(double value);

  @Luau("math.min($0,$1)")
  public static native int min(int a, int b);

  public static long min(long a, long b) {
    return a < b ? a : b;
  }

  @Luau(MIN)
  public static native float min(float a, float b);

  @Luau(MIN)
  public static native double min(double a, double b);

  @Luau("math.max($0,$1)")
  public static native int max(int a, int b);

  public static long max(long a, long b) {
    return a > b ? a : b;
  }

  @Luau(MAX)
  public static native float max(float a, float b);

  @Luau(MAX)
  public static native double max(double a, double b);

  @Luau(SIGNUM)
  public static native float signum(float value);

  @Luau(SIGNUM)
  public static native double signum(double value);

  @Luau(COPY_SIGN)
  public static native float copySign(float size, float sign);

  @Luau(COPY_SIGN)
  public static native double copySign(double size, double sign);

  @Luau("if $1>0 then $0//$1 else intDivide($0-$0%$1,$1)")
  public static native int floorDiv(int dividend, int divisor);

  public static long floorDiv(long dividend, int divisor) {
    return floorDiv(dividend, (long) divisor);
  }

  public static long floorDiv(long dividend, long divisor) {
    long quotient = dividend / divisor;
    return (dividend < 0) != (divisor < 0) && quotient * divisor != dividend
        ? quotient - 1
        : quotient;
  }

  @Luau("if $1~=0 then $0%$1 else intRemainder(0,0)")
  public static native int floorMod(int dividend, int divisor);

  public static int floorMod(long dividend, int divisor) {
    return (int) floorMod(dividend, (long) divisor);
  }

  public static long floorMod(long dividend, long divisor) {
    return dividend - floorDiv(dividend, divisor) * divisor;
  }

  public static int ceilDiv(int dividend, int divisor) {
    return floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
  }

  public static long ceilDiv(long dividend, int divisor) {
    return ceilDiv(dividend, (long) divisor);
  }

  public static long ceilDiv(long dividend, long divisor) {
    return floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
  }

  public static int ceilMod(int dividend, int divisor) {
    return dividend - ceilDiv(dividend, divisor) * divisor;
  }

  public static int ceilMod(long dividend, int divisor) {
    return (int) ceilMod(dividend, (long) divisor);
  }

  public static long ceilMod(long dividend, long divisor) {
    return dividend - ceilDiv(dividend, divisor) * divisor;
  }

  public static int clamp(long value, int least, int most) {
    return (int) clamp(value, (long) least, (long) most);
  }

  public static long clamp(long value, long least, long most) {
    if (least > most) {
      throw new IllegalArgumentException(least + " > " + most);
    }
    return min(most, max(value, least));
  }

  public static float clamp(float value, float least, float most) {
    return (float) clamp((double) value, (double) least, (double) most);
  }

  public static double clamp(double value, double least, double most) {
    if (Double.isNaN(least) || Double.isNaN(most)) {
      throw new IllegalArgumentException(Double.isNaN(least) ? "min is NaN" : "max is NaN");
    } else if (least >= most && Double.compare(least, most) > 0) {
      throw new IllegalArgumentException(least + " > " + most);
    }
    return min(most, max(value, least));
  }

  public static int addExact(int a, int b) {
    return exactInt((double) a + b);
  }

  public static long addExact(long a, long b) {
    return exactLong(a + b, (double) a + (double) b);
  }

  public static int subtractExact(int a, int b) {
    return exactInt((double) a - b);
  }

  public static long subtractExact(long a, long b) {
    return exactLong(a - b, (double) a - (double) b);
  }

  public static int multiplyExact(int a, int b) {
    return exactInt((double) a * b);
  }

  public static long multiplyExact(long a, long b) {
    return exactLong(a * b, (double) a * (double) b);
  }

  public static long multiplyExact(long a, int b) {
    return multiplyExact(a, (long) b);
  }

  public static int incrementExact(int value) {
    return addExact(value, 1);
  }

  public static int decrementExact(int value) {
    return subtractExact(value, 1);
  }

  public static int negateExact(int value) {
    return subtractExact(0, value);
  }

  public static long incrementExact(long value) {
    return addExact(value, 1);
  }

  public static long decrementExact(long value) {
    return subtractExact(value, 1);
  }

  public static long negateExact(long value) {
    return subtractExact(0, value);
  }

  public static int absExact(int value) {
    if (value == Integer.MIN_VALUE) {
      throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }
    return abs(value);
  }

  public static long absExact(long value) {
    if (value == Long.MIN_VALUE) {
      throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }
    return abs(value);
  }

  public static int toIntExact(long value) {
    return exactInt((double) value);
  }

  public static long multiplyFull(int a, int b) {
    return (long) a * b;
  }

  public static long multiplyHigh(long a, long b) {
    long lowA = a & 0xFFFFFFFFL;
    long lowB = b & 0xFFFFFFFFL;
    long first = (a >> 32) * lowB + ((lowA * lowB) >>> 32);
    long second = lowA * (b >> 32) + (first & 0xFFFFFFFFL);
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
  }

  @Luau("exponentOf($0,127)")
  public static native int getExponent(float value);

  @Luau("exponentOf($0,1023)")
  public static native int getExponent(double value);

  public static float scalb(float value, int exponent) {
    return (float) scalb((double) value, exponent);
  }

  @Luau("math.ldexp($0,$1)")
  public static native double scalb(double value, int exponent);

  public static float ulp(float value) {
    return Float.isFinite(value)
        ? scalb(1f, max(getExponent(value), Float.MIN_EXPONENT) - 23)
        : abs(value);
  }

  public static double ulp(double value) {
    return Double.isFinite(value)
        ? scalb(1.0, max(getExponent(value), Double.MIN_EXPONENT) - 52)
        : abs(value);
  }

  /** Adding 0 turns a negative zero into zero. */
  public static float nextUp(float value) {
    return value < Float.POSITIVE_INFINITY
        ? Float.intBitsToFloat(Float.floatToIntBits(value + 0) + (value < 0 ? -1 : 1))
        : value;
  }

  public static double nextUp(double value) {
    return value < Double.POSITIVE_INFINITY
        ? Double.longBitsToDouble(Double.doubleToLongBits(value + 0) + (value < 0 ? -1 : 1))
        : value;
  }

  public static float nextDown(float value) {
    return -nextUp(-value);
  }

  public static double nextDown(double value) {
    return -nextUp(-value);
  }

  public static float nextAfter(float value, double toward) {
    if (value == toward) {
      return (float) toward;
    }
    return value < toward ? nextUp(value) : value > toward ? nextDown(value) : Float.NaN;
  }

  public static double nextAfter(double value, double toward) {
    if (value == toward) {
      return toward;
    }
    return value < toward ? nextUp(value) : value > toward ? nextDown(value) : Double.NaN;
  }

  public static double hypot(double x, double y) {
    return CarefulMath.hypot(x, y);
  }

  public static double cbrt(double value) {
    return CarefulMath.cbrt(value);
  }

  public static double log1p(double value) {
    return CarefulMath.log1p(value);
  }

  public static double expm1(double value) {
    return CarefulMath.expm1(value);
  }

  public static double IEEEremainder(double dividend, double divisor) {
    return CarefulMath.nearestRemainder(dividend, divisor);
  }

  public static float fma(float a, float b, float c) {
    return CarefulMath.fma(a, b, c);
  }

  public static double fma(double a, double b, double c) {
    return CarefulMath.fma(a, b, c);
  }

  private static int exactInt(double result) {
    int narrowed = (int) result;
    if (narrowed != result) {
      throw new ArithmeticException("integer overflow");
    }
    return narrowed;
  }

  /** A result that wrapped is at least 2^64 from its estimate. */
  private static long exactLong(long result, double estimate) {
    if (abs(estimate - (double) result) > 0x1p62) {
      throw new ArithmeticException("long overflow");
    }
    return result;
  }
}
