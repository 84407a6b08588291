package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.util.Objects;

/**
 * Which jumps {@link Animation#replace(String, Clip, ReplaceOptions)} applies to, and how fast the
 * clip runs. Options are immutable, so they can be constants.
 */
public final class ReplaceOptions {
  /** Any pop, at normal speed. */
  public static final ReplaceOptions DEFAULT = new ReplaceOptions(Pop.ANY, Limits.DEFAULT_SPEED);

  private final Pop pop;
  private final double speed;

  private ReplaceOptions(Pop pop, double speed) {
    this.pop = pop;
    this.speed = speed;
  }

  /** These options for another pop. */
  public ReplaceOptions withPop(Pop pop) {
    return new ReplaceOptions(Objects.requireNonNull(pop, "pop"), speed);
  }

  /**
   * These options at another speed, from 0.1 to 4. At 1 the clip lands when the skater does.
   *
   * @throws IllegalArgumentException if the speed is out of range
   */
  public ReplaceOptions withSpeed(double speed) {
    return new ReplaceOptions(pop, Limits.checkSpeed(speed));
  }

  /** The jumps that the clip is for. */
  public Pop pop() {
    return pop;
  }

  /** How many times as fast the clip runs. */
  public double speed() {
    return speed;
  }
}
