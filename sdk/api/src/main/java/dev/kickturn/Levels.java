package dev.kickturn;

import dev.kickturn.events.LevelLoaded;
import dev.kickturn.events.LevelUnloading;
import dev.kickturn.internal.GameLevels;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/** Changes of level, for code that cannot use {@link On}. Needs no permission. */
@ProvidedBy(GameLevels.class)
public interface Levels {
  /** Adds a handler, which stays until the plugin stops. */
  void onLevelLoaded(Consumer<LevelLoaded> handler);

  /** Adds a handler, which stays until the plugin stops. */
  void onLevelUnloading(Consumer<LevelUnloading> handler);
}
