package dev.kickturn.events;

import dev.kickturn.Levels;
import dev.kickturn.internal.Event;

/** The level has changed or gone. Needs no permission. */
@Event(source = Levels.class, method = "onLevelUnloading")
public interface LevelUnloading {
  /** The level's name. */
  String name();
}
