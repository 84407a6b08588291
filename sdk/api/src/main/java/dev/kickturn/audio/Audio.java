package dev.kickturn.audio;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.binding.AsValue;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;

/**
 * Plays the plugin's sounds in the level. Needs the {@code audio} permission.
 *
 * <pre>{@code
 * @On void cheer(TrickLanded trick, Audio audio) { audio.play(Assets.CHEER); }
 * }</pre>
 *
 * <p>A plugin plays 8 at once, and starts 20 a second. Leaving the level ends them all.
 */
@GameApi(permission = "audio")
public interface Audio {
  /** Plays a sound with {@link SoundOptions#DEFAULT}. */
  @GameCall("audio.play")
  @CheckReturnValue
  Result<Voice> play(Sound sound);

  /** Starts a sound. A file that the game cannot play throws. */
  @GameCall("audio.play")
  @CheckReturnValue
  Result<Voice> play(Sound sound, SoundOptions options);

  /**
   * Changes a sound while it plays, and returns whether it still did. It goes on looping or not,
   * and without a position it stays where it is.
   */
  @GameCall("audio.set")
  boolean change(Voice voice, SoundOptions options);

  /** Whether it has neither ended nor been stopped. */
  @GameCall("audio.playing")
  boolean isPlaying(Voice voice);

  /** Silences it at once, if it still plays. */
  @GameCall("audio.stop")
  void stop(Voice voice);

  /** Has the game read a sound in the background. Older builds lack this. */
  @GameCall("audio.preload")
  @CheckReturnValue
  Outcome preload(Sound sound);

  /** One playing of a sound. */
  @AsValue
  record Voice(int id) {}
}
