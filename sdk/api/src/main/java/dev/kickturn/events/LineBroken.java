package dev.kickturn.events;

import dev.kickturn.TrickEvents;
import dev.kickturn.internal.Event;

/** A fall has ended a trick or a line. Needs {@code events.tricks}. */
@Event(source = TrickEvents.class, method = "onLineBroken")
public interface LineBroken {
  /** Whether the game calls it a slam, and not a wipeout. */
  boolean slam();
}
