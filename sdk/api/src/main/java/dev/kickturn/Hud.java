package dev.kickturn;

import dev.kickturn.events.Draw;
import dev.kickturn.internal.GameHud;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/** Toasts, and drawing over the game. Needs the {@code overlay} permission. */
@ProvidedBy(GameHud.class)
public interface Hud {
  /**
   * Shows a short message of at most {@value Limits#TOAST_BYTES} bytes.
   *
   * @return false if it was dropped, as are those past {@value Limits#TOASTS} in {@value
   *     Limits#TOAST_SECONDS} seconds
   */
  boolean toast(String text);

  /** As {@link #toast}, in the look of a warning. */
  boolean warn(String text);

  /**
   * Adds a handler that draws on every update, after all ticks. It stays until the plugin stops.
   */
  void onDraw(Consumer<Draw> handler);

  /** Has the game keep {@link Draw#skeleton} ready, which costs it time in every frame. */
  @CheckReturnValue
  Outcome prepareSkeleton(boolean on);
}
