package dev.kickturn.events;

import dev.kickturn.TrickEvents;
import dev.kickturn.internal.Event;

/** The game has begun to score a trick. Needs {@code events.tricks}. */
@Event(source = TrickEvents.class, method = "onTrickStarted")
public interface TrickStarted {
  /** When, in seconds on the game's clock. */
  double time();
}
