package dev.kickturn.internal;

import dev.kickturn.Levels;
import dev.kickturn.events.LevelLoaded;
import dev.kickturn.events.LevelUnloading;
import dev.kickturn.internal.calls.LevelCalls;
import java.util.Optional;
import java.util.function.Consumer;

/** {@link Levels} over the game's calls. */
public final class GameLevels implements Levels {
  private final LevelCalls game;

  private record Level(String name) implements LevelLoaded, LevelUnloading {}

  public GameLevels(LevelCalls game) {
    this.game = game;
  }

  @Override
  public Optional<String> current() {
    LevelCalls.LevelData level = game.currentLevel();
    return level == null ? Optional.empty() : Optional.of(level.name());
  }

  @Override
  public void onLevelLoaded(Consumer<LevelLoaded> handler) {
    game.onLevelLoaded(name -> handler.accept(new Level(name)));
  }

  @Override
  public void onLevelUnloading(Consumer<LevelUnloading> handler) {
    game.onLevelUnloading(name -> handler.accept(new Level(name)));
  }
}
