package dev.kickturn.layers;

/** What a track does at its end. */
public enum Ending {
  /** It holds its last pose while it fades out. */
  STOP,
  /** It holds its last pose until it is stopped. */
  HOLD,
  /** It starts again. */
  LOOP
}
