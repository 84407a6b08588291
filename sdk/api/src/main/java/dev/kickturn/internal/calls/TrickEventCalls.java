package dev.kickturn.internal.calls;

import dev.kickturn.events.LineBroken;
import dev.kickturn.events.TrickLanded;
import dev.kickturn.events.TrickStarted;
import java.util.function.Consumer;

/** The game's scoring. Times are in milliseconds. */
@Needs(Permission.EVENTS_TRICKS)
public interface TrickEventCalls {
  @HostEvent("trick_started")
  void onTrickStarted(Consumer<StartedData> handler);

  @HostEvent("trick_landed")
  void onTrickLanded(Consumer<LandedData> handler);

  @HostEvent("line_broken")
  void onLineBroken(Consumer<BrokenData> handler);

  record StartedData(double at) implements TrickStarted {
    @Override
    public double time() {
      return at / 1000;
    }
  }

  record LandedData(
      String name, double points, double multiplier, double startedAt, double landedAt, double ms)
      implements TrickLanded {
    @Override
    public double seconds() {
      return ms / 1000;
    }

    @Override
    public double time() {
      return landedAt / 1000;
    }
  }

  /** The reason is {@code slam} or {@code wipeout}. */
  record BrokenData(String reason) implements LineBroken {
    @Override
    public boolean slam() {
      return "slam".equals(reason);
    }
  }
}
