package dev.kickturn.internal.calls;

import java.util.function.Consumer;

/** Changes of level. A handler gets the level's name. */
public interface LevelCalls {
  @HostEvent("level_loaded")
  void onLevelLoaded(Consumer<String> handler);

  @HostEvent("level_unloading")
  void onLevelUnloading(Consumer<String> handler);
}
