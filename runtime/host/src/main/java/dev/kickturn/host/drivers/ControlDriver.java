package dev.kickturn.host.drivers;

/**
 * What plugins have done to the skater that does not show in how he moves. A boost adds 5 m/s,
 * since the game's own figure is not published.
 */
public interface ControlDriver {
  boolean isNoclip();

  boolean isHidden();

  /** The factor on the board's flips that a plugin asks for now, or 1. */
  double flipSpeed();
}
