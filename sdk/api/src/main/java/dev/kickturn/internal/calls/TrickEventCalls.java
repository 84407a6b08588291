package dev.kickturn.internal.calls;

import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.events.LineBroken;
import java.util.function.Consumer;

/** The game's scoring. Times are in milliseconds. */
@GameApi(permission = "events.tricks", inEveryBuild = true)
public interface TrickEventCalls {
  @GameEvent("trick_started")
  void onTrickStarted(Consumer<StartedData> handler);

  @GameEvent("trick_landed")
  void onTrickLanded(Consumer<LandedData> handler);

  @GameEvent("line_broken")
  void onLineBroken(Consumer<BrokenData> handler);

  /** The events say where, but not when. */
  @GameCall("time.now")
  double clock();

  record StartedData(Vector at) {}

  record LandedData(
      String name,
      double points,
      double multiplier,
      Vector startedAt,
      Vector landedAt,
      double ms) {}

  /** The reason is {@code slam} or {@code wipeout}. */
  record BrokenData(String reason) implements LineBroken {
    @Override
    public boolean slam() {
      return "slam".equals(reason);
    }
  }
}
