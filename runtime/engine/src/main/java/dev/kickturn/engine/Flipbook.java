package dev.kickturn.engine;

/** Sprite frames, which cannot be blended. A mixer shows them as {@link Mixer#spriteFrame()}. */
public final class Flipbook implements Content {
  /** A time that rounding has put just before a frame counts as that frame's. */
  private static final double ROUNDING = 1e-4;

  private final double rate;
  private final int[] frames;

  /**
   * Shows each frame for the same time.
   *
   * @param rate frames a second
   * @param frames the sprites' numbers, each 0 or more
   */
  public Flipbook(double rate, int... frames) {
    if (Amounts.checkNotNegative("The rate", rate) == 0 || frames.length == 0) {
      throw new IllegalArgumentException("A flipbook needs a frame, and a rate above 0");
    }
    for (int frame : frames) {
      Amounts.checkNotNegative("A sprite's number", frame);
    }
    Amounts.checkFinite("The duration", (float) (frames.length / rate));
    this.rate = rate;
    this.frames = frames.clone();
  }

  @Override
  public float duration() {
    return (float) (frames.length / rate);
  }

  /** Times outside the flipbook hold its first or last frame. */
  public int frameAt(double seconds) {
    return frames[(int) Math.max(0, Math.min(frames.length - 1, seconds * rate + ROUNDING))];
  }
}
