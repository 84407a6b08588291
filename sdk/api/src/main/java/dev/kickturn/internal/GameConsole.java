package dev.kickturn.internal;

import dev.kickturn.Command;
import dev.kickturn.Console;
import dev.kickturn.Outcome;
import dev.kickturn.internal.calls.ConsoleCalls;
import java.util.List;
import java.util.function.Consumer;

/** {@link Console} over the game's calls. */
public final class GameConsole implements Console {
  private final ConsoleCalls game;

  private record Typed(List<String> arguments) implements Command {}

  public GameConsole(ConsoleCalls game) {
    this.game = game;
  }

  /** The game raises for a name that is taken, which no author can foresee. */
  @Override
  public Outcome command(String name, String help, Consumer<Command> handler) {
    try {
      game.command(name, help, words -> handler.accept(new Typed(List.of(words))));
      return Outcome.done();
    } catch (IllegalArgumentException e) {
      return Outcome.refused("" + e.getMessage());
    }
  }

  @Override
  public void print(String text) {
    game.print(text);
  }
}
