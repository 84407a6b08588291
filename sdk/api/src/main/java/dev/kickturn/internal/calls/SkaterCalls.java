package dev.kickturn.internal.calls;

import dev.kickturn.Skater;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameHas;
import dev.kickturn.binding.Named;
import org.jspecify.annotations.Nullable;

/** Readings of the local skater. */
@GameApi(permission = "skater.read", inEveryBuild = true)
public interface SkaterCalls {
  @GameCall("skater.get")
  @Nullable SkaterData skater();

  @GameCall("skater.goofy")
  @Nullable Boolean goofy();

  @GameHas("skater.goofy")
  boolean knowsStance();

  record SkaterData(
      Vector position,
      double heading,
      double speed,
      double verticalSpeed,
      boolean airborne,
      double airTime,
      @Named("switch") boolean switched)
      implements Skater.Reading {}
}
