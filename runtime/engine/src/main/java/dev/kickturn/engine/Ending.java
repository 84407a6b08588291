package dev.kickturn.engine;

/** What a track does when it reaches its end, or its start if it runs backwards. */
public enum Ending {
  /**
   * It holds the pose and stops, fading out over the mixer's {@linkplain Mixer#setEndFade end
   * fade}.
   */
  STOP,
  /** It holds the pose and goes on playing. */
  HOLD,
  /** It starts again. The seam is not blended. */
  LOOP
}
