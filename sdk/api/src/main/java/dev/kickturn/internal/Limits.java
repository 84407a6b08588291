package dev.kickturn.internal;

/** The game's limits on a running plugin. Text limits count UTF-8 bytes. */
public final class Limits {
  public static final double DEFAULT_SPEED = 1;
  public static final double MIN_SPEED = 0.1;
  public static final double MAX_SPEED = 4;
  public static final double DEFAULT_BLEND = 0.15;
  public static final double MAX_BLEND = 2;
  public static final double MIN_RECORDING_SECONDS = 0.2;
  public static final double MAX_RECORDING_SECONDS = 10;
  public static final int RECORDING_FRAMES = 900;

  /** The poses that one plugin may hold. */
  public static final int POSE_BYTES = 48 * 1024 * 1024;

  /** The room that must be free before a recording starts, however short it is. */
  public static final int RECORDING_ROOM_BYTES = 9_504_000;

  public static final int REPLACEMENTS = 32;
  public static final int TRICK_NAME_BYTES = 48;
  public static final int CLIP_NAME_BYTES = 200;

  /** Calls of {@code play} in a second. */
  public static final int CONTROL_CALLS = 4;

  public static final int ACTIONS = 16;
  public static final int ACTION_NAME_BYTES = 48;

  /** Handlers for one event. */
  public static final int HANDLERS = 256;

  public static final int TIMERS = 1024;

  /** Log lines in a second. */
  public static final int LOG_LINES = 50;

  public static final int LOG_LINE_BYTES = 2000;

  /** Uncaught errors that a plugin survives within {@link #STRIKE_SECONDS}. */
  public static final int STRIKES = 5;

  public static final int STRIKE_SECONDS = 10;

  private Limits() {}

  public static double checkSpeed(double speed) {
    return checkRange("speed", speed, MIN_SPEED, MAX_SPEED);
  }

  public static double checkBlend(double seconds) {
    return checkRange("blend", seconds, 0, MAX_BLEND);
  }

  /** Returns the value, or throws if it is NaN or outside the inclusive range. */
  public static double checkRange(String what, double value, double min, double max) {
    if (value >= min && value <= max) {
      return value;
    }
    throw new IllegalArgumentException(
        what + " must be from " + min + " to " + max + ", not " + value);
  }
}
