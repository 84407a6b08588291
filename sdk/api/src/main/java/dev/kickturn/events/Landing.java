package dev.kickturn.events;

import dev.kickturn.SkaterEvents;
import dev.kickturn.internal.Event;

/** The board has come down. Needs {@code events.skater}. */
@Event(source = SkaterEvents.class, method = "onLanding")
public interface Landing {
  /** How fast it was falling, in metres a second. */
  double downSpeed();

  /** Over the ground, in metres a second. */
  double speed();

  /** Whether it came down on a rail, and not on the ground. */
  boolean onRail();
}
