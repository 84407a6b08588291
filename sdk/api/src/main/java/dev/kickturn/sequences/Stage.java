package dev.kickturn.sequences;

/**
 * Shows what a {@link Selector} has chosen, one reel at a time. A clip runs by the stage's own
 * clock, and its position is in seconds. Sprite frames move only by {@link #seek}, and their
 * position is an index.
 */
public interface Stage {
  /** Starts a reel from its beginning, fading to it over some seconds; 0 is a cut. */
  void play(Reel reel, double fade);

  /** Shows nothing from now on. A stage that cannot fade out cuts. */
  void stop(double fade);

  /** Where the reel is; 0 if there is none. */
  double position();

  /** Moves the reel, if there is one. */
  void seek(double position);

  /** Holds the clock, also for later reels, or lets it run on. */
  void pause(boolean paused);
}
