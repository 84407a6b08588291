package dev.kickturn.sequences;

import dev.kickturn.Clip;
import dev.kickturn.internal.Limits;
import dev.kickturn.layers.Layer;
import org.jspecify.annotations.Nullable;

/**
 * What the name of a sequence or state stands for: a clip, a layer, or sprite frames. It is
 * immutable.
 */
public final class Reel {
  private static final int LETTERS = 62;

  private final @Nullable Clip clip;
  private final @Nullable Layer layer;
  private final int[] frames;
  private final boolean loops;
  private final double speed;

  private Reel(
      @Nullable Clip clip, @Nullable Layer layer, int[] frames, boolean loops, double speed) {
    this.layer = layer;
    this.clip = clip;
    this.frames = frames;
    this.loops = loops;
    this.speed = speed;
  }

  /** A clip that repeats. */
  public static Reel looping(Clip clip) {
    return new Reel(clip, null, new int[0], true, Limits.DEFAULT_SPEED);
  }

  /** A clip that plays once. A mixer then holds its end; the game blends it out. */
  public static Reel once(Clip clip) {
    return new Reel(clip, null, new int[0], false, Limits.DEFAULT_SPEED);
  }

  /** A layer that repeats. */
  public static Reel looping(Layer layer) {
    return new Reel(null, layer, new int[0], true, Limits.DEFAULT_SPEED);
  }

  /** A layer that plays once, and fades out. */
  public static Reel once(Layer layer) {
    return new Reel(null, layer, new int[0], false, Limits.DEFAULT_SPEED);
  }

  /**
   * Sprite frames, which repeat at one a tick. The 62 characters from {@code A} to {@code ~} are
   * the frames 0 to 61, and {@code +} is another name for the backslash, 27.
   *
   * @throws IllegalArgumentException if there are none, or one is no frame
   */
  public static Reel frames(String letters) {
    if (letters.isEmpty()) {
      throw new IllegalArgumentException("a sequence needs at least one frame");
    }
    int[] frames = new int[letters.length()];
    for (int i = 0; i < frames.length; i++) {
      char letter = letters.charAt(i);
      frames[i] = (letter == '+' ? '\\' : letter) - 'A';
      if (frames[i] < 0 || frames[i] >= LETTERS) {
        throw new IllegalArgumentException(
            "'" + letter + "' in \"" + letters + "\" is no frame: use A to ~, or +");
      }
    }
    return new Reel(null, null, frames, true, Limits.DEFAULT_SPEED);
  }

  /** This clip from 0.1 to 4 times as fast. Sprite frames go by ticks, whatever their speed. */
  public Reel atSpeed(double speed) {
    return new Reel(clip, layer, frames, loops, Limits.checkSpeed(speed));
  }

  /** Null unless it is a layer. */
  public @Nullable Layer layer() {
    return layer;
  }

  /** Null unless it is a clip. */
  public @Nullable Clip clip() {
    return clip;
  }

  /** The number of sprite frames; 0 for a clip. */
  public int frameCount() {
    return frames.length;
  }

  /** The sprite frame at a place, counted from 0. */
  public int frame(int index) {
    return frames[index];
  }

  /** Whether it repeats. */
  public boolean loops() {
    return loops;
  }

  /** How many times as fast a clip runs. */
  public double speed() {
    return speed;
  }
}
