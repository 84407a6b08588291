package dev.kickturn.events;

import dev.kickturn.SkaterEvents;
import dev.kickturn.SkaterState;
import dev.kickturn.internal.Event;

/** The skater has started doing something else. Needs {@code events.skater}. */
@Event(source = SkaterEvents.class, method = "onStateChange")
public interface StateChange {
  /** What he is doing now. */
  SkaterState state();

  /** What he was doing. */
  SkaterState previous();
}
