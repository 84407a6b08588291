package dev.kickturn.events;

import dev.kickturn.TrickEvents;
import dev.kickturn.Vector;
import dev.kickturn.internal.Event;

/** The game has begun to score a trick. Needs {@code events.tricks}. */
@Event(source = TrickEvents.class, method = "onTrickStarted")
public interface TrickStarted {
  /** When the event came, in seconds on the clock of {@link dev.kickturn.Timers#now()}. */
  double time();

  /** Where the skater was when the trick began. */
  Vector position();
}
