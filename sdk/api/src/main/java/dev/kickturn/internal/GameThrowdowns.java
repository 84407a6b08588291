package dev.kickturn.internal;

import dev.kickturn.Throwdowns;
import dev.kickturn.events.ThrowdownChange;
import dev.kickturn.internal.calls.ThrowdownCalls;
import java.util.function.Consumer;

/** {@link Throwdowns} over the game's calls. */
public final class GameThrowdowns implements Throwdowns {
  private final ThrowdownCalls game;

  public GameThrowdowns(ThrowdownCalls game) {
    this.game = game;
  }

  @Override
  public boolean active() {
    return game.throwdown().active();
  }

  @Override
  public boolean hosting() {
    return game.throwdown().host();
  }

  @Override
  public boolean gameOfSkate() {
    return game.throwdown().skate().size() > 0;
  }

  @Override
  public void onThrowdownChange(Consumer<ThrowdownChange> handler) {
    game.onThrowdown(handler::accept);
  }
}
