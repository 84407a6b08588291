package dev.kickturn.events;

import dev.kickturn.SkaterEvents;
import dev.kickturn.Vector;
import dev.kickturn.binding.Otherwise;
import dev.kickturn.internal.Event;

/**
 * The skater has left the ground. The game has not named the trick yet, and it is too late to
 * change the replacement for this jump. Needs {@code events.skater}.
 */
@Event(source = SkaterEvents.class, method = "onLaunch")
public interface Launch {
  /** How he left. */
  Kind from();

  /** In metres a second. */
  Vector velocity();

  /** Along the ground, in metres a second. */
  double travelSpeed();

  /** The ways of leaving the ground. */
  enum Kind {
    GRIND,
    OLLIE,
    NO_COMPLY,
    BONELESS,
    /** Any other way, also one that a later game adds. */
    @Otherwise
    OTHER
  }
}
