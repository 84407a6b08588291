package dev.kickturn.audio;

import dev.kickturn.Vector;
import org.jspecify.annotations.Nullable;

/**
 * How a sound plays. Start from {@link #DEFAULT}. A number out of its range throws.
 *
 * @param volume from 0 to 1, as heard at the camera
 * @param pitch from 0.25 to 4; more is also faster
 * @param range the metres from the camera at which it is silent, from 1 to 500
 * @param position where it is in the world; null follows the skater
 * @param throttle the motor's, from 0 to 1
 * @param speed the motor's wind, from 0 to 200 metres a second
 */
public record SoundOptions(
    double volume,
    double pitch,
    double range,
    boolean loop,
    @Nullable Vector position,
    double throttle,
    double speed) {
  /** Once, at the skater, as it was recorded, and heard for 40 metres. */
  public static final SoundOptions DEFAULT = new SoundOptions(1, 1, 40, false, null, 0, 0);

  /** These options with another volume. */
  public SoundOptions withVolume(double volume) {
    return new SoundOptions(volume, pitch, range, loop, position, throttle, speed);
  }

  /** These options with another pitch. */
  public SoundOptions withPitch(double pitch) {
    return new SoundOptions(volume, pitch, range, loop, position, throttle, speed);
  }

  /** These options with another range. */
  public SoundOptions withRange(double range) {
    return new SoundOptions(volume, pitch, range, loop, position, throttle, speed);
  }

  /** These options for a sound that repeats until it is stopped, or does not. */
  public SoundOptions withLoop(boolean loop) {
    return new SoundOptions(volume, pitch, range, loop, position, throttle, speed);
  }

  /** These options for a sound that stays at one place. */
  public SoundOptions withPosition(Vector position) {
    return new SoundOptions(volume, pitch, range, loop, position, throttle, speed);
  }

  /** These options with another throttle and wind, for {@link Sound#MOTOR}. */
  public SoundOptions withMotor(double throttle, double speed) {
    return new SoundOptions(volume, pitch, range, loop, position, throttle, speed);
  }
}
