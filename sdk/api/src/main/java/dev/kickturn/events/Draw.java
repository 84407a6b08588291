package dev.kickturn.events;

import dev.kickturn.Hud;
import dev.kickturn.TextStyle;
import dev.kickturn.internal.Event;
import dev.kickturn.internal.Limits;

/**
 * The screen in one update. What is drawn lasts for that update alone, and this may be used only
 * during the handler's call. Positions are in the window's own pixels from the top left, within a
 * million. Needs {@code overlay}.
 */
@Event(source = Hud.class, method = "onDraw")
public interface Draw {
  /** In pixels. It may be 0 while the game has no window. */
  double width();

  /** In pixels. */
  double height();

  /** Draws at most {@value Limits#HUD_TEXT_BYTES} bytes of text in the default style. */
  void text(double x, double y, String text);

  /** Draws text in a style. */
  void text(double x, double y, String text, TextStyle style);
}
