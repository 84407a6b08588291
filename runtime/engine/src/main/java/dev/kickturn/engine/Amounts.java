package dev.kickturn.engine;

/** Checks the numbers that callers give, since one NaN would spread through every later pose. */
final class Amounts {
  private Amounts() {}

  static double checkNotNegative(String what, double value) {
    if (value >= 0 && value < Double.POSITIVE_INFINITY) {
      return value;
    }
    throw new IllegalArgumentException(what + " must be finite and 0 or more, not " + value);
  }

  static double checkFinite(String what, double value) {
    if (Double.isFinite(value)) {
      return value;
    }
    throw new IllegalArgumentException(what + " must be finite, not " + value);
  }
}
