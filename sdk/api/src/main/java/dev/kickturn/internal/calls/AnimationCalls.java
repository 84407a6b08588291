package dev.kickturn.internal.calls;

import dev.kickturn.ClipInfo;
import dev.kickturn.Outcome;
import dev.kickturn.internal.Limits;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The functions of {@code reskate.animation}. Times are in seconds. */
@Needs(Permission.SKATER_ANIMATION)
public interface AnimationCalls {
  @HostCall("animation.play")
  Outcome play(
      String clip,
      @Option(name = "speed", fallback = Limits.DEFAULT_SPEED) double speed,
      @Option(name = "blend", fallback = Limits.DEFAULT_BLEND) double blend,
      @Option(name = "loop") boolean loop,
      @Option(name = "at") double at,
      @Option(name = "paused") boolean paused);

  @HostCall("animation.stop")
  void stop();

  @HostCall("animation.playing")
  boolean playing();

  /** A null clip takes the replacement away; a null pop means any. */
  @HostCall("animation.replace")
  Outcome replace(
      String trick,
      @Nullable String clip,
      @Option(name = "pop") @Nullable String pop,
      @Option(name = "speed", fallback = Limits.DEFAULT_SPEED) double speed);

  @HostCall("animation.record")
  Outcome record(double seconds);

  @HostCall("animation.recorded")
  @Nullable String recorded();

  @HostCall("animation.forget")
  void forget(String clip);

  @HostCall("animation.trick")
  @Nullable String trick();

  @HostCall(value = "animation.seek", inOlderGames = false)
  void seek(double seconds);

  @HostCall(value = "animation.pause", inOlderGames = false)
  void pause(boolean paused);

  @HostCall(value = "animation.time", inOlderGames = false)
  @Nullable Double clipTime();

  @HostCall(value = "animation.info", inOlderGames = false)
  InfoData info(String clip);

  /** Returns the new clip's name. */
  @HostCall(value = "animation.trim", inOlderGames = false)
  String trim(String clip, double from, double to);

  record InfoData(
      double duration,
      int frames,
      int joints,
      @Named("board") boolean hasBoard,
      @Named("takeoff") @Nullable Double takeoffMark,
      @Named("landing") @Nullable Double landingMark)
      implements ClipInfo {
    @Override
    public OptionalDouble takeoff() {
      return takeoffMark == null ? OptionalDouble.empty() : OptionalDouble.of(takeoffMark);
    }

    @Override
    public OptionalDouble landing() {
      return landingMark == null ? OptionalDouble.empty() : OptionalDouble.of(landingMark);
    }
  }
}
