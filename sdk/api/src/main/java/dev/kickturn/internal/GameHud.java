package dev.kickturn.internal;

import dev.kickturn.Colour;
import dev.kickturn.Hud;
import dev.kickturn.TextStyle;
import dev.kickturn.Vector;
import dev.kickturn.events.Draw;
import dev.kickturn.internal.calls.OverlayCalls;
import java.util.function.Consumer;

/** {@link Hud} over the game's calls. */
public final class GameHud implements Hud {
  private final OverlayCalls game;

  public GameHud(OverlayCalls game) {
    this.game = game;
  }

  @Override
  public boolean toast(String text) {
    return game.toast(text, "info");
  }

  @Override
  public boolean warn(String text) {
    return game.toast(text, "warn");
  }

  @Override
  public void onDraw(Consumer<Draw> handler) {
    game.onDraw(canvas -> handler.accept(new Screen(canvas)));
  }

  private record Screen(OverlayCalls.Canvas canvas) implements Draw {
    @Override
    public double width() {
      return canvas.size().x();
    }

    @Override
    public double height() {
      return canvas.size().y();
    }

    @Override
    public void text(double x, double y, String text) {
      text(x, y, text, TextStyle.DEFAULT);
    }

    @Override
    public void text(double x, double y, String text, TextStyle style) {
      Colour colour = new Colour(style.colour(), style.opacity());
      canvas.text(new Vector(x, y, 0), text, colour, style.size(), style.align());
    }
  }
}
