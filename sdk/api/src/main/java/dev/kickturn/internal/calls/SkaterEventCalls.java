package dev.kickturn.internal.calls;

import dev.kickturn.SkaterState;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import dev.kickturn.binding.Named;
import dev.kickturn.events.Bail;
import dev.kickturn.events.Landing;
import dev.kickturn.events.Launch;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the skater does. */
@GameApi(permission = "events.skater", inEveryBuild = true)
public interface SkaterEventCalls {
  /** Null while there is no skater. */
  @GameCall("skater.state")
  @Nullable SkaterState skaterState();

  /** The handler gets the new state, then the one before. */
  @GameEvent("skater_state")
  void onSkaterState(BiConsumer<SkaterState, SkaterState> handler);

  @GameEvent("launch")
  void onLaunch(Consumer<LaunchData> handler);

  @GameEvent("board_landed")
  void onBoardLanded(Consumer<LandingData> handler);

  @GameEvent("bail")
  void onBail(Consumer<BailData> handler);

  record LaunchData(Launch.Kind from, Vector velocity, double travelSpeed) implements Launch {}

  /** It comes down onto {@code rail} or {@code ground}. */
  record LandingData(double downSpeed, double speed, String onto) implements Landing {
    @Override
    public boolean onRail() {
      return "rail".equals(onto);
    }
  }

  record BailData(
      int count,
      OptionalDouble force,
      @Named("cause") OptionalInt causeNumber,
      @Named("at") Optional<Vector> position)
      implements Bail {
    @Override
    public Optional<String> cause() {
      return causeNumber.isEmpty() ? Optional.empty() : Optional.of("" + causeNumber.getAsInt());
    }
  }
}
