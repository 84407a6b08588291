package dev.kickturn.layers;

import dev.kickturn.Joint;

/**
 * One playing of a layer, with its own clock and weight. Times are in seconds. Fades are linear,
 * and take the same time at any speed. Once it has stopped, a track's weight cannot be changed.
 */
public interface Track {
  /** Rises from nothing to its weight over this time, in place of the usual 0.1 seconds. */
  Track fadeIn(double seconds);

  /** Sets the time over which it fades out at its {@link Ending#STOP}; at first 0.3 seconds. */
  Track fadeOut(double seconds);

  /**
   * Sets its weight, at once unless it is in a fade, which then heads for this.
   *
   * @param weight 0 or more; above 1 it matters against other tracks of its priority
   */
  Track weight(double weight);

  /** Moves its weight over some time. */
  Track fadeTo(double weight, double seconds);

  /** Counts from this tick on, with no fade. */
  Track priority(Priority priority);

  /**
   * Limits it to these joints and all below them. They are the skater's, also when it is mirrored.
   */
  Track mask(Joint... roots);

  /** Swaps left and right, or not. */
  Track mirror(boolean mirrored);

  /**
   * Sets how many times as fast it runs. 0 pauses; a new track that runs backwards starts at its
   * end.
   */
  Track speed(double speed);

  /** Counts when the current pass ends. */
  Track ending(Ending ending);

  /** Short for {@link Ending#LOOP}. */
  Track loop();

  /** Jumps to a time, which is held to its length. No marker on the way is announced. */
  Track seek(double seconds);

  /**
   * Adds a handler for each time that it passes a marker of this name.
   *
   * @throws IllegalArgumentException if its layer has none
   */
  Track onMarker(String name, Runnable handler);

  /** Adds a handler for each time that it starts again. */
  Track onLoop(Runnable handler);

  /** Adds a handler for when it begins to fade out, which is the time to start what follows. */
  Track onStop(Runnable handler);

  /** Adds a handler for when it has faded out. */
  Track onEnd(Runnable handler);

  /**
   * Fades out while another layer fades in, and returns the new track. That has this one's
   * priority, mask and mirroring.
   */
  Track crossFadeTo(Layer next, double seconds);

  /** Fades out over 0.1 seconds. */
  void stop();

  /** Fades out while its clock runs on; 0 is a cut. */
  void stop(double seconds);

  /** False from the moment that it begins to fade out. */
  boolean isPlaying();

  /** How far into its layer it is. */
  double time();

  /** Its own weight now. Its share of a joint also depends on the other tracks. */
  double weight();
}
