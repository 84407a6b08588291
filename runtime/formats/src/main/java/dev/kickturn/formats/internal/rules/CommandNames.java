package dev.kickturn.formats.internal.rules;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.util.Optional;

/**
 * The rules for the name of a console command. The game's other built-in commands are not known.
 */
public final class CommandNames {
  private CommandNames() {}

  public static Optional<String> fault(String name) {
    String problem;
    if (name.length() > Limits.COMMAND_NAME_BYTES) {
      problem = "is over " + Limits.COMMAND_NAME_BYTES + " bytes.";
    } else if (!name.matches("[a-z0-9_-]+( [a-z0-9_-]+){0,2}")) {
      problem = "must be one to three words of a-z, 0-9, _ and -, with single spaces between.";
    } else if (startsWith(name, "plugin") || startsWith(name, "help") || startsWith(name, "load")) {
      problem = "starts with a command of the game's.";
    } else {
      return Optional.empty();
    }
    return Optional.of("The command " + Text.quote(name) + " " + problem);
  }

  /** Whether two names are equal, or one is the first words of the other. */
  public static boolean overlap(String first, String second) {
    return startsWith(first, second) || startsWith(second, first);
  }

  public static boolean startsWith(String line, String name) {
    return (line + " ").startsWith(name + " ");
  }
}
