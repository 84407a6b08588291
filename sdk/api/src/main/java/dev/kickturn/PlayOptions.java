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
      new PlayOptions(Limits.DEFAULT_SPEED, Limits.DEFAULT_BLEND, false);

  private final double speed;
  private final double blend;
  private final boolean loop;

  private PlayOptions(double speed, double blend, boolean loop) {
    this.speed = speed;
    this.blend = blend;
    this.loop = loop;
  }

  /**
   * These options at another speed: from 0.1 to 4 times as fast.
   *
   * @throws IllegalArgumentException if the speed is out of range
   */
  public PlayOptions withSpeed(double speed) {
    return new PlayOptions(Limits.checkSpeed(speed), blend, loop);
  }

  /**
   * These options with another blend: from 0 to 2 seconds, whatever the speed. The clip blends in
   * from its start, and blends out <em>after</em> its last frame.
   *
   * @throws IllegalArgumentException if the time is out of range
   */
  public PlayOptions withBlend(double seconds) {
    return new PlayOptions(speed, Limits.checkBlend(seconds), loop);
  }

  /** These options, repeating until {@link Animation#stop()} or not. The seam is not blended. */
  public PlayOptions withLoop(boolean loop) {
    return new PlayOptions(speed, blend, loop);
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
}
