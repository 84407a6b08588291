package dev.kickturn.internal;

import dev.kickturn.TrickEvents;
import dev.kickturn.Vector;
import dev.kickturn.events.LineBroken;
import dev.kickturn.events.TrickLanded;
import dev.kickturn.events.TrickStarted;
import dev.kickturn.internal.calls.TrickEventCalls;
import java.util.function.Consumer;

/** {@link TrickEvents} over the game's calls. */
public final class GameTrickEvents implements TrickEvents {
  private final TrickEventCalls game;

  private record Started(double time, Vector position) implements TrickStarted {}

  private record Landed(
      String name,
      double points,
      double multiplier,
      double seconds,
      double time,
      Vector startPosition,
      Vector position)
      implements TrickLanded {}

  public GameTrickEvents(TrickEventCalls game) {
    this.game = game;
  }

  @Override
  public void onTrickStarted(Consumer<TrickStarted> handler) {
    game.onTrickStarted(it -> handler.accept(new Started(game.clock() / 1000, it.at())));
  }

  @Override
  public void onTrickLanded(Consumer<TrickLanded> handler) {
    game.onTrickLanded(
        it ->
            handler.accept(
                new Landed(
                    it.name(),
                    it.points(),
                    it.multiplier(),
                    it.ms() / 1000,
                    game.clock() / 1000,
                    it.startedAt(),
                    it.landedAt())));
  }

  @Override
  public void onLineBroken(Consumer<LineBroken> handler) {
    game.onLineBroken(handler::accept);
  }
}
