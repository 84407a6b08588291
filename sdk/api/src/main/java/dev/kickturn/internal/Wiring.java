package dev.kickturn.internal;

import dev.kickturn.Command;
import dev.kickturn.Tick;
import dev.kickturn.internal.calls.Game;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the generated code in a jar of release 0.1.0 calls. It never changes. */
public final class Wiring {
  private Wiring() {}

  public static void replace(
      Game game, String trick, String clip, @Nullable String pop, double speed) {
    Handlers.replace(game.link(), trick, clip, pop, speed);
  }

  public static Tick tick(double millis) {
    return Handlers.tick(millis);
  }

  public static void onKey(Game game, String action, String combo, Runnable handler) {
    Handlers.onKey(game.link(), action, combo, handler);
  }

  public static void every(Game game, double seconds, Runnable handler) {
    Handlers.every(game.link(), seconds, handler);
  }

  public static void onCommand(Game game, String name, String help, Consumer<Command> handler) {
    Handlers.onCommand(game.link(), name, help, handler);
  }

  public static RuntimeException rethrow(Throwable thrown) {
    return Handlers.rethrow(thrown);
  }
}
