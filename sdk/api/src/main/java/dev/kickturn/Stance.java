package dev.kickturn;

/** Which foot is in front. The game's clips are goofy, and it mirrors no plugin's clip. */
public enum Stance {
  /** The left foot. */
  REGULAR,
  /** The right foot. */
  GOOFY;

  /** The other one. */
  public Stance opposite() {
    return this == REGULAR ? GOOFY : REGULAR;
  }
}
