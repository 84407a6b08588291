package dev.kickturn.host.internal.world;

/** The parts of an update, in their order. */
public enum Phase {
  /** What plugins asked for in the update before takes effect. */
  SHOW,
  /** Poses go over the clip. */
  POSE,
  /** Slices look at the skater and send their events, which are delivered after this. */
  WATCH,
  KEYS,
  COMMANDS,
  TICK,
  DRAW,
  MENUS
}
