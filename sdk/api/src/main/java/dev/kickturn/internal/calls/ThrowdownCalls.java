package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.GameValue;
import dev.kickturn.events.ThrowdownChange;
import java.util.function.Consumer;

/** Contests. */
@GameApi(permission = "throwdowns", inEveryBuild = true)
public interface ThrowdownCalls {
  @GameCall("throwdowns.state")
  StateData throwdown();

  @GameEvent("throwdown")
  void onThrowdown(Consumer<PhaseData> handler);

  /** {@code skate} has the players of a game of S.K.A.T.E. */
  record StateData(boolean active, boolean host, GameValue skate) {}

  /** The phase is {@code started} or {@code ended}. */
  record PhaseData(String phase) implements ThrowdownChange {
    @Override
    public boolean started() {
      return "started".equals(phase);
    }
  }
}
