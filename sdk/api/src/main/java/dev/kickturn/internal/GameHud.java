package dev.kickturn.internal;

import dev.kickturn.Hud;
import dev.kickturn.Outcome;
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
    game.onDraw(canvas -> handler.accept(new GameDraw(canvas)));
  }

  @Override
  public Outcome prepareSkeleton(boolean on) {
    return game.xray(on);
  }
}
