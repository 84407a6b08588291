package dev.kickturn.internal.calls;

import dev.kickturn.Outcome;
import dev.kickturn.internal.Limits;
import org.jspecify.annotations.Nullable;

/** The published functions of {@code reskate.animation}. Times are in seconds. */
@Needs(Permission.SKATER_ANIMATION)
public interface AnimationCalls {
  @HostCall("animation.play")
  Outcome play(
      String clip,
      @Option(name = "speed", fallback = Limits.DEFAULT_SPEED) double speed,
      @Option(name = "blend", fallback = Limits.DEFAULT_BLEND) double blend,
      @Option(name = "loop") boolean loop);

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
}
