package dev.kickturn;

/** The current update of the game, for an {@link OnTick} handler. Keep its values, and not it. */
public interface Tick {
  /** Seconds since the update before this one. It varies with the frame rate. */
  double seconds();
}
