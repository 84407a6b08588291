package dev.kickturn.classlib.internal.numbers;

import dev.kickturn.classlib.internal.Luau;

/** The functions of Math whose plain formulas would overflow or lose digits. */
public final class CarefulMath {
  private CarefulMath() {}

  /** The squares are summed in exact parts, which gives the last digit that the JVM gives. */
  public static double hypot(double x, double y) {
    if (Double.isInfinite(x) || Double.isInfinite(y)) {
      return Double.POSITIVE_INFINITY;
    }
    double large = Math.abs(x);
    double small = Math.abs(y);
    if (large < small) {
      large = small;
      small = Math.abs(x);
    }
    if (large > 0x1p400) {
      return hypot(x * 0x1p-600, y * 0x1p-600) * 0x1p600;
    }
    if (large < 0x1p-400 && large > 0) {
      return hypot(x * 0x1p600, y * 0x1p600) * 0x1p-600;
    }
    double head = leadingBits(large);
    double tail = large - head;
    double gap = large - small;
    if (gap > small) {
      return Math.sqrt(head * head + (small * small + tail * (large + head)));
    }
    double smallHead = leadingBits(small);
    double rest = 2 * (head * (small - smallHead) + tail * small);
    return Math.sqrt(2 * head * smallHead + (gap * gap + rest));
  }

  /** One step of Halley's method, from an estimate just above the root whose square is exact. */
  public static double cbrt(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return value;
    }
    double size = Math.abs(value);
    double root = leadingBits(Math.pow(size, 1.0 / 3));
    root += Math.scalb(0x1p-20, Math.getExponent(root));
    double quotient = size / (root * root);
    return Math.copySign(root + root * ((quotient - root) / (2 * root + quotient)), value);
  }

  /** Adds back, to first order, what rounding took from the sum. */
  public static double log1p(double value) {
    double sum = 1 + value;
    if (sum == 1) {
      return value;
    }
    double logarithm = Math.log(sum);
    return Double.isFinite(logarithm) ? logarithm + sumError(1, value) / sum : logarithm;
  }

  /** Near 0, the logarithm of the rounded power shows what rounding took from it. */
  public static double expm1(double value) {
    double power = Math.exp(value);
    if (power == 1) {
      return value;
    }
    return Math.abs(value) < 0.5 ? (power - 1) + power * (value - Math.log(power)) : power - 1;
  }

  /** What is left after the nearest multiple, or the even one of two that are as near. */
  public static double nearestRemainder(double dividend, double divisor) {
    double size = Math.abs(divisor);
    double rest = Math.abs(dividend) % (2 * size);
    if (2 * rest > size) {
      rest -= size;
      if (2 * rest >= size) {
        rest -= size;
      }
    }
    return rest * Math.copySign(1, dividend);
  }

  /** A product of floats is exact as a double. */
  public static float fma(float a, float b, float c) {
    return (float) sumRoundedToOdd((double) a * b, c);
  }

  /** Exact unless the product overflows, or its low half underflows. */
  public static double fma(double a, double b, double c) {
    double product = a * b;
    double headA = highHalf(a);
    double headB = highHalf(b);
    double tailA = a - headA;
    double tailB = b - headB;
    double lost = headA * headB - product + headA * tailB + tailA * headB + tailA * tailB;
    double correction = sumRoundedToOdd(sumError(product, c), lost);
    return correction != 0 && Double.isFinite(correction) ? product + c + correction : product + c;
  }

  /** An inexact sum gets an odd last bit, so that a second rounding sees no false tie. */
  private static double sumRoundedToOdd(double a, double b) {
    double sum = a + b;
    double error = sumError(a, b);
    if (!(Math.abs(error) > 0) || (Double.doubleToLongBits(sum) & 1) == 1) {
      return sum;
    }
    return error > 0 ? Math.nextUp(sum) : Math.nextDown(sum);
  }

  private static double sumError(double a, double b) {
    double sum = a + b;
    double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
  }

  /** Rounded to 26 bits, which leaves a rest of as many. */
  private static double highHalf(double value) {
    double spread = value * (0x1p27 + 1);
    return spread - (spread - value);
  }

  @Luau("leadingBits($0)")
  private static native double leadingBits(double size);
}
