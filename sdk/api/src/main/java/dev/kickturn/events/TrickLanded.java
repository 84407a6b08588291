package dev.kickturn.events;

import dev.kickturn.TrickEvents;
import dev.kickturn.internal.Event;

/** The game has scored a trick. Needs {@code events.tricks}. */
@Event(source = TrickEvents.class, method = "onTrickLanded")
public interface TrickLanded {
  /** The name that the game's HUD shows, which is not one of {@code Tricks}. It may be empty. */
  String name();

  /** What it scored. */
  double points();

  /** The line's multiplier. */
  double multiplier();

  /** How long it took. */
  double seconds();

  /** When it landed, in seconds on the game's clock. */
  double time();
}
