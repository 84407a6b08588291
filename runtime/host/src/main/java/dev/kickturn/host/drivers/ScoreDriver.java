package dev.kickturn.host.drivers;

/** The game's score HUD, as plugins have changed it. */
public interface ScoreDriver {
  /** The name that the ticker shows for the last trick of the line; empty if there is none. */
  String ticker();

  /** Whether a plugin hides the whole HUD. */
  boolean isHidden();

  /** Whether a plugin hides the score's corner. */
  boolean isCornerHidden();
}
