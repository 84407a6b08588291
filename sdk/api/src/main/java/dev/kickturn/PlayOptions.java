package dev.kickturn;

import dev.kickturn.internal.Limits;

/**
 * How {@link Animation#play(Clip, PlayOptions)} plays a clip. Options are immutable, so they can be
 * constants.
 *
 * <pre>{@code
 * animation.play(Clips.WAVE, PlayOptions.DEFAULT.withSpeed(1.2).withBlend(0.3));
 * }</pre>
 */
public final class PlayOptions {
  /** Once, at normal speed, blending in and out over 0.15 seconds. */
  public static final PlayOptions DEFAULT =
      new PlayOptions(Limits.DEFAULT_SPEED, Limits.DEFAULT_BLEND, false, 0, false);

  private final double speed;
  private final double blend;
  private final boolean loop;
  private final double start;
  private final boolean paused;

  private PlayOptions(double speed, double blend, boolean loop, double start, boolean paused) {
    this.speed = speed;
    this.blend = blend;
    this.loop = loop;
    this.start = start;
    this.paused = paused;
  }

  /**
   * These options at another speed: from 0.1 to 4 times as fast.
   *
   * @throws IllegalArgumentException if the speed is out of range
   */
  public PlayOptions withSpeed(double speed) {
    return new PlayOptions(Limits.checkSpeed(speed), blend, loop, start, paused);
  }

  /**
   * These options with another blend: from 0 to 2 seconds, whatever the speed. The clip blends in
   * from its start, and blends out <em>after</em> its last frame.
   *
   * @throws IllegalArgumentException if the time is out of range
   */
  public PlayOptions withBlend(double seconds) {
    return new PlayOptions(speed, Limits.checkBlend(seconds), loop, start, paused);
  }

  /** These options, repeating until {@link Animation#stop()} or not. The seam is not blended. */
  public PlayOptions withLoop(boolean loop) {
    return new PlayOptions(speed, blend, loop, start, paused);
  }

  /**
   * These options, starting from 0 to the clip's duration in seconds. Needs a game that has {@link
   * Animation#seek}.
   */
  public PlayOptions withStart(double seconds) {
    return new PlayOptions(speed, blend, loop, Limits.checkAtLeast("start", seconds, 0), paused);
  }

  /** These options, starting held or not. Needs a game that has {@link Animation#pause}. */
  public PlayOptions withPaused(boolean paused) {
    return new PlayOptions(speed, blend, loop, start, paused);
  }

  /** How many times as fast the clip runs. */
  public double speed() {
    return speed;
  }

  /** The seconds over which the clip blends in and out. */
  public double blend() {
    return blend;
  }

  /** Whether the clip repeats. */
  public boolean loop() {
    return loop;
  }

  /** The seconds into the clip at which it starts. */
  public double start() {
    return start;
  }

  /** Whether the clip starts held. */
  public boolean paused() {
    return paused;
  }
}
