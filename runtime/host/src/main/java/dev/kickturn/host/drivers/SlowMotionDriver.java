package dev.kickturn.host.drivers;

/** The simulated game's speed. */
public interface SlowMotionDriver {
  /** From 0.05 to 1: the slowest that a plugin has asked for. */
  double speed();
}
