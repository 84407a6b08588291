package dev.kickturn.internal;

import dev.kickturn.SkaterEvents;
import dev.kickturn.SkaterState;
import dev.kickturn.events.Bail;
import dev.kickturn.events.Landing;
import dev.kickturn.events.Launch;
import dev.kickturn.events.StateChange;
import dev.kickturn.internal.calls.SkaterEventCalls;
import java.util.function.Consumer;

/** {@link SkaterEvents} over the game's calls. */
public final class GameSkaterEvents implements SkaterEvents {
  private final SkaterEventCalls game;

  private record Change(SkaterState state, SkaterState previous) implements StateChange {}

  public GameSkaterEvents(SkaterEventCalls game) {
    this.game = game;
  }

  @Override
  public SkaterState state() {
    SkaterState state = game.skaterState();
    return state == null ? SkaterState.NONE : state;
  }

  @Override
  public void onStateChange(Consumer<StateChange> handler) {
    game.onSkaterState((state, previous) -> handler.accept(new Change(state, previous)));
  }

  @Override
  public void onLaunch(Consumer<Launch> handler) {
    game.onLaunch(handler::accept);
  }

  @Override
  public void onLanding(Consumer<Landing> handler) {
    game.onBoardLanded(handler::accept);
  }

  @Override
  public void onBail(Consumer<Bail> handler) {
    game.onBail(handler::accept);
  }
}
