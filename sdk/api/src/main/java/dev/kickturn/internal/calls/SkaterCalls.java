package dev.kickturn.internal.calls;

import dev.kickturn.Skater;
import dev.kickturn.Vector;
import org.jspecify.annotations.Nullable;

/** Readings of the local skater. */
@Needs(Permission.SKATER_READ)
public interface SkaterCalls {
  @HostCall("skater.get")
  @Nullable SkaterData skater();

  @HostCall("skater.goofy")
  boolean goofy();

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
