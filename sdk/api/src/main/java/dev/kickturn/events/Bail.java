package dev.kickturn.events;

import dev.kickturn.SkaterEvents;
import dev.kickturn.internal.Event;
import java.util.Optional;
import java.util.OptionalDouble;

/** The skater has fallen. Needs {@code events.skater}. */
@Event(source = SkaterEvents.class, method = "onBail")
public interface Bail {
  /** How many bails the game has counted, with this one. */
  int count();

  /** How hard he hit, in the game's own unit, if it says. */
  OptionalDouble force();

  /** The game's word for why, if it has one. */
  Optional<String> cause();
}
