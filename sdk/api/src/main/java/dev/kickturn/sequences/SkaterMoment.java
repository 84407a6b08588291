package dev.kickturn.sequences;

import dev.kickturn.SkaterState;

/** What the {@link SkaterRules} know of the skater in one tick. */
public interface SkaterMoment {
  /** What he is doing. */
  SkaterState state();

  /** In metres a second. */
  double speed();

  /** In metres a second, upwards. */
  double verticalSpeed();

  /** Whether he rides with the other foot in front. */
  boolean switched();
}
