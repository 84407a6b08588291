package dev.kickturn.internal.calls;

import dev.kickturn.Vector;
import dev.kickturn.events.Bail;
import dev.kickturn.events.Landing;
import dev.kickturn.events.Launch;
import dev.kickturn.internal.GameNames;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the skater does. A state is the name of a {@code SkaterState} in lower case. */
@Needs(Permission.EVENTS_SKATER)
public interface SkaterEventCalls {
  @HostCall("skater.state")
  String skaterState();

  /** The handler gets the new state, then the one before. */
  @HostEvent("skater_state")
  void onSkaterState(BiConsumer<String, String> handler);

  @HostEvent("launch")
  void onLaunch(Consumer<LaunchData> handler);

  @HostEvent("board_landed")
  void onBoardLanded(Consumer<LandingData> handler);

  @HostEvent("bail")
  void onBail(Consumer<BailData> handler);

  record LaunchData(@Named("from") String kind, Vector velocity, double travelSpeed)
      implements Launch {
    @Override
    public Kind from() {
      return GameNames.parse(kind, Kind.values(), Kind.OTHER);
    }
  }

  /** It comes down onto {@code rail} or {@code ground}. */
  record LandingData(double downSpeed, double speed, String onto) implements Landing {
    @Override
    public boolean onRail() {
      return "rail".equals(onto);
    }
  }

  record BailData(
      int count,
      @Named("force") @Nullable Double knownForce,
      @Named("cause") @Nullable String knownCause)
      implements Bail {
    @Override
    public OptionalDouble force() {
      return knownForce == null ? OptionalDouble.empty() : OptionalDouble.of(knownForce);
    }

    @Override
    public Optional<String> cause() {
      return Optional.ofNullable(knownCause);
    }
  }
}
