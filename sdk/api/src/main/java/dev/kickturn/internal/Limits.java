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

  /** Calls of {@code play} and the other control calls in a second. */
  public static final int CONTROL_CALLS = 4;

  public static final int NEWEST_CONTROL_CALLS = 20;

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

  /** The real time that one call into a plugin may take. */
  public static final int CALL_MILLIS = 50;

  /** The mean over a second of all that a plugin runs in a tick. */
  public static final int TICK_MILLIS = 2;

  /** A plugin is stopped after so many seconds running over {@link #TICK_MILLIS}. */
  public static final int SLOW_SECONDS = 3;

  /** For all unload handlers together. */
  public static final int UNLOAD_MILLIS = 20;

  /** The shortest wait of a repeating timer, in seconds. It runs on every update. */
  public static final double SHORTEST_REPEAT = 0.001;

  public static final int COMMANDS = 64;
  public static final int COMMAND_NAME_BYTES = 48;
  public static final int STORAGE_BYTES = 1024 * 1024;
  public static final int STORAGE_KEY_BYTES = 128;

  /** Toasts within {@link #TOAST_SECONDS}. */
  public static final int TOASTS = 3;

  public static final int TOAST_SECONDS = 5;
  public static final int TOAST_BYTES = 200;
  public static final int HUD_TEXT_BYTES = 500;
  public static final int PAGE_TITLE_BYTES = 24;
  public static final int WIDGETS = 160;
  public static final int WIDGET_ID_BYTES = 32;
  public static final int LABEL_BYTES = 60;
  public static final int INFO_VALUE_BYTES = 200;
  public static final int PARAGRAPH_BYTES = 300;
  public static final int CHOICES = 32;
  public static final int FORMAT_BYTES = 24;
  public static final double SLIDER_REACH = 1e6;
  public static final double MIN_TEXT_SIZE = 4;
  public static final double MAX_TEXT_SIZE = 400;

  private Limits() {}

  public static double checkTextSize(double pixels) {
    return checkRange("size", pixels, MIN_TEXT_SIZE, MAX_TEXT_SIZE);
  }

  /** A slider has a range, and a format with one {@code %f}, {@code %.Nf} or {@code %d}. */
  public static void checkSlider(double min, double max, String format) {
    if (!((float) min < (float) max && min >= -SLIDER_REACH && max <= SLIDER_REACH)) {
      throw new IllegalArgumentException("a slider cannot go from " + min + " to " + max);
    }
    Utf8.check("the format", format, 0, FORMAT_BYTES);
    int numbers = 0;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', at + 2)) {
      String rest = format.substring(at + 1) + "   ";
      int end = rest.charAt(0) != '.' ? 0 : rest.charAt(1) >= '0' && rest.charAt(1) <= '9' ? 2 : 1;
      boolean number = rest.charAt(end) == 'f' || rest.charAt(end) == 'd';
      numbers += number ? 1 : rest.charAt(0) == '%' ? 0 : 2;
    }
    if (numbers != 1) {
      throw new IllegalArgumentException(
          "the format \"" + format + "\" must have one %f, %.Nf or %d");
    }
  }

  public static double checkAtLeast(String what, double value, double least) {
    if (value >= least && value < Double.POSITIVE_INFINITY) {
      return value;
    }
    throw new IllegalArgumentException(
        what + " must be finite and at least " + least + ", not " + value);
  }

  /** What a call says in a game that lacks its function, such as {@code animation.seek}. */
  public static UnsupportedOperationException missing(String call) {
    return new UnsupportedOperationException("this build of the game has no reskate." + call);
  }

  public static double checkSpeed(double speed) {
    return checkRange("speed", speed, MIN_SPEED, MAX_SPEED);
  }

  /** The nearest speed that the game takes, for one that a player has set. */
  public static double nearestSpeed(double speed) {
    return Math.max(MIN_SPEED, Math.min(MAX_SPEED, speed));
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
