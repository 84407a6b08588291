package dev.kickturn;

/** One update of the game, for an {@link OnTick} handler. */
public interface Tick {
  /** Seconds since the update before this one. It varies with the frame rate. */
  double seconds();
}
