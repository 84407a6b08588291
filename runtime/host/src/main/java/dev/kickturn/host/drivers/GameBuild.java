package dev.kickturn.host.drivers;

/** Which of the game's builds is simulated. */
public enum GameBuild {
  /** The oldest that is still played. It lacks the later functions, such as {@code skater.pose}. */
  OLDER,
  /** Every function, under the strictest limits. What keeps to these should run on any build. */
  CURRENT,
  /** Every function, under the limits of 2.1.5. */
  NEWEST
}
