package dev.kickturn.internal.calls;

import dev.kickturn.ClipInfo;
import dev.kickturn.Outcome;
import dev.kickturn.Stance;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.Named;
import dev.kickturn.binding.Option;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The functions of {@code reskate.animation}. Times are in seconds. */
@GameApi(permission = "skater.animation")
public interface AnimationCalls {
  @GameCall(value = "animation.play", inEveryBuild = true)
  Outcome play(
      String clip,
      @Option double speed,
      @Option double blend,
      @Option boolean loop,
      @Option double at,
      @Option boolean paused,
      @Option boolean floor);

  @GameCall(value = "animation.stop", inEveryBuild = true)
  void stop();

  @GameCall(value = "animation.playing", inEveryBuild = true)
  boolean playing();

  /** A null clip takes the replacement away; a null pop means any. */
  @GameCall(value = "animation.replace", inEveryBuild = true)
  Outcome replace(
      String trick, @Nullable String clip, @Option @Nullable String pop, @Option double speed);

  @GameCall(value = "animation.record", inEveryBuild = true)
  Outcome record(double seconds);

  @GameCall(value = "animation.recorded", inEveryBuild = true)
  @Nullable String recorded();

  @GameCall(value = "animation.forget", inEveryBuild = true)
  void forget(String clip);

  @GameCall(value = "animation.trick", inEveryBuild = true)
  @Nullable String trick();

  @GameCall("animation.seek")
  void seek(double seconds);

  @GameCall("animation.pause")
  void pause(boolean paused);

  @GameCall("animation.time")
  @Nullable Double clipTime();

  @GameCall("animation.info")
  InfoData info(String clip);

  /** Returns the new clip's name. */
  @GameCall("animation.trim")
  String trim(String clip, double from, double to);

  record InfoData(
      double duration,
      int frames,
      int joints,
      @Named("board") boolean hasBoard,
      OptionalDouble takeoff,
      OptionalDouble landing,
      Optional<Stance> stance)
      implements ClipInfo {}
}
