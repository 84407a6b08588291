package dev.kickturn.events;

import dev.kickturn.Levels;
import dev.kickturn.internal.Event;

/** A level has loaded. Needs no permission. */
@Event(source = Levels.class, method = "onLevelLoaded")
public interface LevelLoaded {
  /** The level's name. */
  String name();
}
