package dev.kickturn.internal;

import dev.kickturn.Log;
import dev.kickturn.internal.calls.LogCalls;

/** {@link Log} over the game's calls. */
public final class GameLog implements Log {
  private final LogCalls game;

  public GameLog(LogCalls game) {
    this.game = game;
  }

  @Override
  public void info(String text) {
    game.log(text, "info");
  }

  @Override
  public void warn(String text) {
    game.log(text, "warn");
  }

  @Override
  public void error(String text) {
    game.log(text, "error");
  }
}
