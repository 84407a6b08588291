package dev.kickturn;

import dev.kickturn.internal.GameConsole;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/** The game's console. Needs the {@code console} permission. */
@ProvidedBy(GameConsole.class)
public interface Console {
  /**
   * Adds a command. {@link OnCommand} does the same with checks at compile time. Refused if the
   * name breaks {@linkplain OnCommand#value() the rules} or is taken, which depends on the player's
   * other plugins.
   */
  @CheckReturnValue
  Outcome command(String name, String help, Consumer<Command> handler);

  /** Prints a line. These count towards the {@link Log}'s limit. */
  void print(String text);
}
