package dev.kickturn.events;

import dev.kickturn.Throwdowns;
import dev.kickturn.internal.Event;

/** A throwdown has started or ended. Needs {@code throwdowns}, which players see as high risk. */
@Event(source = Throwdowns.class, method = "onThrowdownChange")
public interface ThrowdownChange {
  /** Whether it has started. */
  boolean started();
}
