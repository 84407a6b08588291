package dev.kickturn.internal;

import dev.kickturn.Pop;

/** How the game sizes up a jump. */
public final class Jumps {
  /** Metres a second squared. */
  public static final double GRAVITY = 9.81;

  /** It reads the upward speed once, this many seconds after takeoff. */
  public static final double MEASURED_AFTER = 0.03;

  /** The trick has its name from about here on. It is a hair less, for the sums of a clock. */
  public static final double NAMED_AFTER = 0.05 - 1e-9;

  /** Until this many seconds after takeoff, it chooses a replacement afresh in each update. */
  public static final double CHOSEN_UNTIL = 0.25;

  public static final double FADE_IN = 0.08;

  private static final double SHORTEST_FADE_OUT = 0.05;
  private static final double LONGEST_FADE_OUT = 0.35;
  private static final double SLOWEST_RISE = 0.3;
  private static final double SHORTEST_AIR = 0.15;
  private static final double LONGEST_AIR = 3;
  private static final double MID_FROM = 0.45;
  private static final double HIGH_FROM = 0.65;

  private Jumps() {}

  /** The seconds of air that it expects, or 0 if the skater rises too slowly to tell. */
  public static double predictAir(double rise, double elapsed) {
    double air = 2 * rise / GRAVITY + elapsed;
    return rise > SLOWEST_RISE ? Math.max(SHORTEST_AIR, Math.min(LONGEST_AIR, air)) : 0;
  }

  /** The time of a clip with these marks, whose air is stretched to the predicted one. */
  public static double timeInAir(
      double takeoff, double landing, double predictedAir, double elapsed) {
    double air = landing - takeoff;
    double time = takeoff + elapsed * (air > 0 && predictedAir > 0 ? air / predictedAir : 1);
    return air > 0 ? Math.min(time, landing) : time;
  }

  /** The seconds of the fade after landing, for a clip with so many after its mark. */
  public static double fadeOut(double rest) {
    return Math.max(SHORTEST_FADE_OUT, Math.min(LONGEST_FADE_OUT, rest));
  }

  /** {@link Pop#ANY} if there is no prediction. */
  public static Pop popOf(double predictedAir) {
    if (predictedAir == 0) {
      return Pop.ANY;
    }
    return predictedAir < MID_FROM ? Pop.LOW : predictedAir < HIGH_FROM ? Pop.MID : Pop.HIGH;
  }
}
