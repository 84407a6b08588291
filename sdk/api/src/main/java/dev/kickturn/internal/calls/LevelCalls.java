package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Changes of level. A handler gets the level's name. */
@GameApi(inEveryBuild = true)
public interface LevelCalls {
  @GameEvent("level_loaded")
  void onLevelLoaded(Consumer<String> handler);

  @GameEvent("level_unloading")
  void onLevelUnloading(Consumer<String> handler);

  @GameCall("level.current")
  @Nullable LevelData currentLevel();

  record LevelData(String name) {}
}
