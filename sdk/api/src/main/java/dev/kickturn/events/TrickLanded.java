package dev.kickturn.events;

import dev.kickturn.TrickEvents;
import dev.kickturn.Vector;
import dev.kickturn.internal.Event;

/** The game has scored a trick. Needs {@code events.tricks}. */
@Event(source = TrickEvents.class, method = "onTrickLanded")
public interface TrickLanded {
  /**
   * The last name that the game's HUD showed, such as {@code "Kickflip"}. It is not one of {@code
   * Tricks}, and may be empty or an earlier trick's.
   */
  String name();

  /** What it scored. */
  double points();

  /** The line's multiplier. */
  double multiplier();

  /** How long it took. */
  double seconds();

  /**
   * When the event came, in seconds on the clock of {@link dev.kickturn.Timers#now()}. The game
   * sends it when the score rises, a moment after the landing.
   */
  double time();

  /** Where the skater was when the trick began. */
  Vector startPosition();

  /** Where the skater was when it landed. */
  Vector position();
}
