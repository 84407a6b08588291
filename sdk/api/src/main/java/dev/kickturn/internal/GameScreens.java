package dev.kickturn.internal;

import dev.kickturn.Page;
import dev.kickturn.Screens;
import dev.kickturn.Side;
import dev.kickturn.events.ScreenClosed;
import dev.kickturn.internal.calls.ScreenCalls;
import java.util.function.Consumer;

/** {@link Screens} over the game's calls. */
public final class GameScreens implements Screens {
  private final ScreenCalls game;

  public GameScreens(ScreenCalls game) {
    this.game = game;
  }

  @Override
  public void add(String title, Consumer<Page> build) {
    game.add(title, widgets -> build.accept(new GamePage(widgets)), null, null, true);
  }

  @Override
  public void addDocked(String title, Side side, double width, Consumer<Page> build) {
    game.add(title, widgets -> build.accept(new GamePage(widgets)), side, width, true);
  }

  @Override
  public void addBlank(String title) {
    game.add(title, widgets -> {}, null, null, false);
  }

  @Override
  public void open(String title) {
    game.open(title);
  }

  @Override
  public void close() {
    game.close();
  }

  @Override
  public void onClosed(Consumer<ScreenClosed> handler) {
    game.onClosed(title -> handler.accept(() -> title));
  }
}
