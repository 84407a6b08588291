package dev.kickturn.testing;

import dev.kickturn.Key;
import dev.kickturn.internal.GameLevels;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.Wiring;
import dev.kickturn.internal.calls.Game;

/**
 * The plugin that the kit's own tests play: F1 records, F2 loops the recording, F3 throws, F4
 * saves, F5 logs the controls, F6 never returns.
 */
public final class EchoPlugin implements PluginEntry {
  private static int loads;

  @Override
  public void start(Game game) {
    game.log("load " + ++loads, null);
    Wiring.onKey(game, "save", "F4", () -> game.save(game.recorded(), "take.fas"));
    Wiring.onKey(
        game,
        "pad",
        "F5",
        () -> game.log("pad " + game.gamepad().leftX() + " " + game.key(Key.SHIFT.code()), null));
    Wiring.onKey(game, "hang", "F6", () -> waitForTime(game));
    new GameLevels(game).onLevelLoaded(level -> game.log("in " + level.name(), null));
    Wiring.onKey(game, "record", "F1", () -> game.record(0.5));
    Wiring.onKey(game, "play", "F2", () -> game.play(game.recorded(), 1, 0, true, 0, false, false));
    Wiring.onKey(
        game,
        "throw",
        "F3",
        () -> {
          throw new IllegalStateException("boom");
        });
  }

  private static void waitForTime(Game game) {
    while (game.now() < 1e9) {
      Thread.onSpinWait();
    }
  }
}
