package dev.kickturn.events;

import dev.kickturn.Levels;
import dev.kickturn.internal.Event;

/** A level is about to go. Needs no permission. */
@Event(source = Levels.class, method = "onLevelUnloading")
public interface LevelUnloading {
  /** The level's name. */
  String name();
}
