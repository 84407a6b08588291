package dev.kickturn.formats.fas;

/** The layouts of a clip file, named by its first four bytes. */
public enum FasVersion {
  /** Every joint in every frame, and no board. */
  FAS1,
  /** As {@link #FAS1}, followed by the board's frames. */
  FAS2,
  /** Still joints stored once, with an optional board and rotation-only mask. The game's own. */
  FAS3
}
