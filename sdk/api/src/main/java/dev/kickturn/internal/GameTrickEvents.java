package dev.kickturn.internal;

import dev.kickturn.TrickEvents;
import dev.kickturn.events.LineBroken;
import dev.kickturn.events.TrickLanded;
import dev.kickturn.events.TrickStarted;
import dev.kickturn.internal.calls.TrickEventCalls;
import java.util.function.Consumer;

/** {@link TrickEvents} over the game's calls. */
public final class GameTrickEvents implements TrickEvents {
  private final TrickEventCalls game;

  public GameTrickEvents(TrickEventCalls game) {
    this.game = game;
  }

  @Override
  public void onTrickStarted(Consumer<TrickStarted> handler) {
    game.onTrickStarted(handler::accept);
  }

  @Override
  public void onTrickLanded(Consumer<TrickLanded> handler) {
    game.onTrickLanded(handler::accept);
  }

  @Override
  public void onLineBroken(Consumer<LineBroken> handler) {
    game.onLineBroken(handler::accept);
  }
}
