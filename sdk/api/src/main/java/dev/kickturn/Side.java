package dev.kickturn;

/** The skater's own left or right. */
public enum Side {
  /** The foot that leads in a regular stance. */
  LEFT,
  /** The foot that leads in a goofy stance. */
  RIGHT
}
