package dev.kickturn.layers;

/**
 * Which tracks get a joint first, from the last served to the first. Styles for riding and grinding
 * are {@code CORE}, sequences {@code IDLE}, and states and styles for jumps {@code MOVEMENT}. What
 * you play is {@code ACTION} unless you say otherwise.
 */
public enum Priority {
  CORE,
  IDLE,
  MOVEMENT,
  ACTION,
  ACTION_2,
  ACTION_3,
  ACTION_4
}
