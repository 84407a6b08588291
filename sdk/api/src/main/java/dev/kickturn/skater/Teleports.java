package dev.kickturn.skater;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;

/** Moves the skater to another place. Needs the {@code skater.teleport} permission. */
@GameApi(permission = "skater.teleport", inEveryBuild = true)
public interface Teleports {
  /** As {@link #teleport(Vector, double)}, facing as he does now. */
  @GameCall("skater.teleport")
  @CheckReturnValue
  Outcome teleport(Vector position);

  /**
   * Sends him there, which can take the game a few seconds. Refused past two a second, without a
   * skater, and where a session's host forbids it.
   *
   * @param heading in radians: 0 faces +Z, and more turns left
   */
  @GameCall("skater.teleport")
  @CheckReturnValue
  Outcome teleport(Vector position, double heading);
}
