package dev.kickturn;

import dev.kickturn.binding.Otherwise;

/** What the skater is doing. */
public enum SkaterState {
  /** Rolling or standing on the board. */
  RIDING,
  /** In a jump. */
  AIR,
  /** In a bail. */
  WIPEOUT,
  /** On a rail or ledge. */
  GRINDING,
  /** On foot. */
  OFF_BOARD,
  /** With a hand or foot planted. */
  PLANTED,
  /** There is no skater, as between levels. */
  NONE,
  /** Anything else, also a state that a later game adds. */
  @Otherwise
  OTHER
}
