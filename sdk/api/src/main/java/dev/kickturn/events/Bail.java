package dev.kickturn.events;

import dev.kickturn.SkaterEvents;
import dev.kickturn.Vector;
import dev.kickturn.internal.Event;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** The skater has fallen. Needs {@code events.skater}. */
@Event(source = SkaterEvents.class, method = "onBail")
public interface Bail {
  /** How many bails the game has counted, with this one. */
  int count();

  /** How hard he hit, in the game's own unit, if it says. */
  OptionalDouble force();

  /** {@link #causeNumber()} as text. */
  Optional<String> cause();

  /** The game's number for why he fell. It comes with the force; its meanings are not published. */
  OptionalInt causeNumber();

  /** Where he fell, if the game says. */
  Optional<Vector> position();
}
