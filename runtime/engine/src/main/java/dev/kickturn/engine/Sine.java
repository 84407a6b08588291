package dev.kickturn.engine;

/**
 * A sine for the code that runs in every frame. {@link Math}'s differs between machines, so baked
 * clips would too, and from JDK 21 on {@link StrictMath}'s allocates.
 */
final class Sine {
  /** Up to a quarter turn, the first term that is left out is below 1e-18. */
  private static final int HIGHEST_POWER = 23;

  private Sine() {}

  /** Within 1e-14 of the true value for a few turns either way. */
  static double of(double radians) {
    double halfTurns = Math.rint(radians / Math.PI);
    double x = radians - halfTurns * Math.PI;
    double series = 1;
    for (int power = HIGHEST_POWER; power > 1; power -= 2) {
      series = 1 - series * x * x / (power * (power - 1));
    }
    return halfTurns % 2 == 0 ? x * series : -x * series;
  }
}
