package dev.kickturn.scoring;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import org.jspecify.annotations.Nullable;

/** Changes the game's own HUD while the plugin runs. Needs the {@code hud} permission. */
@GameApi(permission = "hud")
public interface ScoreHud {
  /** Hides all of it, for as long as any plugin asks. */
  @GameCall("hud.hide")
  void hide(boolean hidden);

  /** Hides only the corner that has the score. */
  @GameCall("hud.corner")
  @CheckReturnValue
  Outcome hideCorner(boolean hidden);

  /**
   * Renames a trick in the ticker. Both names have 1 to 63 bytes, and a plugin renames up to 16.
   *
   * @param from exactly as the ticker has it, such as {@code "Board Stall"}
   * @param to null gives the game's name back
   */
  @GameCall("tricks.label")
  @CheckReturnValue
  Outcome rename(String from, @Nullable String to);
}
