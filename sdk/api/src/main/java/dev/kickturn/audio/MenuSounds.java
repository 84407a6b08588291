package dev.kickturn.audio;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;

/** Plays the sounds of the game's menus. Needs the {@code audio.ui} permission. */
@GameApi(permission = "audio.ui")
public interface MenuSounds {
  /** Returns false for those past ten a second, which are dropped. */
  @GameCall("audio.play_ui")
  boolean play(Kind sound);

  /** The last two are not in the oldest builds, where they throw. */
  enum Kind {
    SELECT,
    CANCEL,
    NAVIGATE,
    TOGGLE,
    TAB,
    COUNTDOWN,
    GO
  }
}
