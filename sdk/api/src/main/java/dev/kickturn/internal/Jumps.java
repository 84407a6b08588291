package dev.kickturn.internal;

import dev.kickturn.Pop;

/** How the game sizes up a jump. */
public final class Jumps {
  /** Metres a second squared. */
  public static final double GRAVITY = 9.81;

  /** It reads the upward speed once, this many seconds after takeoff. */
  public static final double MEASURED_AFTER = 0.03;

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

  /** {@link Pop#ANY} if there is no prediction. */
  public static Pop popOf(double predictedAir) {
    if (predictedAir == 0) {
      return Pop.ANY;
    }
    return predictedAir < MID_FROM ? Pop.LOW : predictedAir < HIGH_FROM ? Pop.MID : Pop.HIGH;
  }
}
