package dev.kickturn.internal;

import dev.kickturn.Command;
import dev.kickturn.Outcome;
import dev.kickturn.Tick;
import dev.kickturn.internal.calls.Game;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What each annotation does, for the generated entry class to call. */
public final class Wiring {
  private Wiring() {}

  /**
   * Sets a replacement in a load handler of its own. The game gives each handler 50 ms, and reading
   * every clip within one call could pass that.
   *
   * @param pop the game's name for the pop, or null for any
   */
  public static void replace(
      Game game, String trick, String clip, @Nullable String pop, double speed) {
    game.onLoad(
        () -> {
          Outcome outcome = game.replace(trick, clip, pop, GameAnimation.gameSpeed(speed));
          if (!outcome.ok()) {
            game.log(clip + " does not replace " + trick + ": " + outcome.why(), "warn");
          }
        });
  }

  /** Called in the handler's own lambda, where the export can do without the object. */
  public static Tick tick(double millis) {
    return new GameTick(millis / 1000);
  }

  public static void onKey(Game game, String action, String combo, Runnable handler) {
    Outcome outcome = game.bind(action, combo);
    if (!outcome.ok()) {
      game.log(combo + " is not bound: " + outcome.why(), "warn");
    }
    game.onAction(
        pressed -> {
          if (pressed.equals(action)) {
            handler.run();
          }
        });
  }

  public static void every(Game game, double seconds, Runnable handler) {
    game.every(seconds * 1000, handler);
  }

  public static void onCommand(Game game, String name, String help, Consumer<Command> handler) {
    Outcome outcome = new GameConsole(game).command(name, help, handler);
    if (!outcome.ok()) {
      game.log("The command " + name + " is not added: " + outcome.why(), "warn");
    }
  }

  /**
   * Throws any exception as it is, so that a checked one from a handler or constructor reaches the
   * host unwrapped. It never returns; the result lets a caller write {@code throw rethrow(e)}.
   */
  @SuppressWarnings("unchecked") // T is erased, so the cast checks nothing.
  public static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private record GameTick(double seconds) implements Tick {}
}
