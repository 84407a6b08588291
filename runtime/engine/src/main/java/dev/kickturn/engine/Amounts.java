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

  /** For a number of joints, before anything of that size is allocated. */
  static int checkJoints(int joints) {
    if (joints < 0 || joints > Pose.MOST_JOINTS) {
      throw new IllegalArgumentException(
          "There can be 0 to " + Pose.MOST_JOINTS + " joints, not " + joints);
    }
    return joints;
  }

  static double checkFinite(String what, double value) {
    if (Double.isFinite(value)) {
      return value;
    }
    throw new IllegalArgumentException(what + " must be finite, not " + value);
  }
}
