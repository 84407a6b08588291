package dev.kickturn.engine;

/** The level of a track, from low to high. A level gets the weight that those above it leave. */
public enum Priority {
  CORE,
  IDLE,
  MOVEMENT,
  ACTION,
  ACTION_2,
  ACTION_3,
  ACTION_4
}
