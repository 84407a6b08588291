package dev.kickturn.sequences;

import org.jspecify.annotations.Nullable;

/** What the {@link KartRules} know of a racer, or of an overlay that belongs to one. */
public interface Kart {
  /** What may be true of it. */
  enum Status {
    AIRBORNE,
    UNDERWATER,
    SPRINGING,
    SQUISHED,
    SPUN_OUT,
    /** In a skid that the driver does not control. */
    SKIDDING,
    SLIDING,
    TRICKING,
    TRICK_STUNNED,
    /** In a battle, not a race. */
    BATTLING,
    ACCELERATING,
    RESPAWNING,
    DROP_DASHING,
    FINISHED,
    HYUDORO,
    GROWN,
    SHRUNK,
    INVINCIBLE,
    CHAIN_CHOMP,
    /** The racer's picture on the goalpost. */
    GOAL_OVERLAY,
    /** That picture's second colour. */
    GOAL_SECOND_COLOUR
  }

  /** Whether that is true now. */
  boolean has(Status status);

  /** Along the ground, 0 or more. */
  double speed();

  /** The name of its own character; null for an overlay, which has that of its {@link #target}. */
  @Nullable String character();

  /** What it is attached to, if anything. */
  default @Nullable Kart target() {
    return null;
  }

  /** Upwards. */
  default double verticalSpeed() {
    return 0;
  }

  /** Its size, with which the speed for running grows. */
  default double scale() {
    return 1;
  }

  /** Above 0 to the left, below 0 to the right. */
  default double steering() {
    return 0;
  }

  /** Above 0 to the left, below 0 to the right. */
  default double drift() {
    return 0;
  }

  /** Degrees from the way it faces to the way it travels. */
  default double slip() {
    return 0;
  }

  /** It is in pain at 0 or less. */
  default int health() {
    return 1;
  }

  /** Ticks until the race starts; negative after that. */
  default int ticksToStart() {
    return -1;
  }
}
