package dev.kickturn;

/**
 * How big a jump is. The game predicts the time in the air from the upward speed 0.03 seconds after
 * takeoff. Below 0.3 m/s, as when rolling off a ledge, it measures no pop.
 */
public enum Pop {
  /** Every jump that has no clip for its own pop, and those with no measured pop. */
  ANY,
  /** Under 0.45 seconds of predicted air. */
  LOW,
  /** From 0.45 seconds of predicted air to under 0.65. */
  MID,
  /** From 0.65 seconds of predicted air. */
  HIGH
}
