package dev.kickturn.authoring.internal.recipe;

import java.util.Locale;

/** One number of an offset. The axes are those of the body or the board at rest. */
enum Channel {
  /** Degrees forwards, about the axis to its left. */
  PITCH,
  /** Degrees to the left, about the upright. */
  YAW,
  /** Degrees to the right, about the axis that points ahead. */
  ROLL,
  /** Metres, as are the rest. */
  LEFT,
  UP,
  FORWARD;

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean turns() {
    return this == PITCH || this == YAW || this == ROLL;
  }
}
