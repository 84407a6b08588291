package dev.kickturn.world;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Outcome;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;

/**
 * Slows the game down. Needs the {@code game.speed} permission. Ticks and timers keep real time.
 */
@GameApi(permission = "game.speed")
public interface SlowMotion {
  /**
   * Sets the game's speed, until the plugin sets 1 again or stops. Refused in a session.
   *
   * @param speed from 0.05 to 1
   */
  @GameCall("time.slow")
  @CheckReturnValue
  Outcome set(double speed);

  /** The game's speed now, whoever has set it. */
  @GameCall("time.speed")
  double speed();
}
