package dev.kickturn;

import dev.kickturn.events.LevelLoaded;
import dev.kickturn.events.LevelUnloading;
import dev.kickturn.internal.GameLevels;
import dev.kickturn.internal.ProvidedBy;
import java.util.Optional;
import java.util.function.Consumer;

/** Changes of level, for code that cannot use {@link On}. Needs no permission. */
@ProvidedBy(GameLevels.class)
public interface Levels {
  /**
   * The name of the level being played; empty in the main menu. A plugin that starts during a level
   * gets no event for it, so ask this too.
   */
  Optional<String> current();

  /** Adds a handler, which stays until the plugin stops. */
  void onLevelLoaded(Consumer<LevelLoaded> handler);

  /** Adds a handler, which stays until the plugin stops. */
  void onLevelUnloading(Consumer<LevelUnloading> handler);
}
