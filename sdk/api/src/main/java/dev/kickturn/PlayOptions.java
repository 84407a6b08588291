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
      new PlayOptions(Limits.DEFAULT_SPEED, Limits.DEFAULT_BLEND, false, 0, false, false);

  private final double speed;
  private final double blend;
  private final boolean loop;
  private final double start;
  private final boolean paused;
  private final boolean floor;

  private PlayOptions(
      double speed, double blend, boolean loop, double start, boolean paused, boolean floor) {
    this.floor = floor;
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
    return new PlayOptions(Limits.checkSpeed(speed), blend, loop, start, paused, floor);
  }

  /**
   * These options with another blend: from 0 to 2 seconds, whatever the speed. The clip blends in
   * from its start, and blends out <em>after</em> its last frame.
   *
   * @throws IllegalArgumentException if the time is out of range
   */
  public PlayOptions withBlend(double seconds) {
    return new PlayOptions(speed, Limits.checkBlend(seconds), loop, start, paused, floor);
  }

  /** These options, repeating until {@link Animation#stop()} or not. The seam is not blended. */
  public PlayOptions withLoop(boolean loop) {
    return new PlayOptions(speed, blend, loop, start, paused, floor);
  }

  /**
   * These options, starting from 0 to the clip's duration in seconds. Needs a game that has {@link
   * Animation#seek}.
   */
  public PlayOptions withStart(double seconds) {
    return new PlayOptions(
        speed, blend, loop, Limits.checkAtLeast("start", seconds, 0), paused, floor);
  }

  /** These options, starting held or not. Needs a game that has {@link Animation#pause}. */
  public PlayOptions withPaused(boolean paused) {
    return new PlayOptions(speed, blend, loop, start, paused, floor);
  }

  /**
   * These options, standing the clip on the ground or not. That also gives a trick that was made on
   * the spot its jump. It needs a clip with all joints, and older builds ignore it.
   */
  public PlayOptions withFloor(boolean floor) {
    return new PlayOptions(speed, blend, loop, start, paused, floor);
  }

  /** Whether the clip is stood on the ground. */
  public boolean floor() {
    return floor;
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
