package dev.kickturn.internal.calls;

import dev.kickturn.events.ThrowdownChange;
import java.util.function.Consumer;

/** Contests. */
@Needs(Permission.THROWDOWNS)
public interface ThrowdownCalls {
  @HostCall("throwdowns.state")
  StateData throwdown();

  @HostEvent("throwdown")
  void onThrowdown(Consumer<PhaseData> handler);

  record StateData(boolean active, boolean host, boolean skate) {}

  /** The phase is {@code started} or {@code ended}. */
  record PhaseData(String phase) implements ThrowdownChange {
    @Override
    public boolean started() {
      return "started".equals(phase);
    }
  }
}
