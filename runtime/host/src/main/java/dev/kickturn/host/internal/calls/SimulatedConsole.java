package dev.kickturn.host.internal.calls;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.CommandNames;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.ConsoleCalls;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One plugin's share of the console. */
public final class SimulatedConsole implements ConsoleCalls {
  private final Guest guest;
  private final SimulatedLog log;
  private final List<Entry> commands;

  /** A command of some plugin's. */
  public record Entry(Guest owner, String name, Consumer<String[]> handler) {}

  /** The list is that of all plugins. */
  public SimulatedConsole(Guest guest, SimulatedLog log, List<Entry> commands) {
    this.guest = guest;
    this.log = log;
    this.commands = commands;
  }

  /** Runs the command with the longest name that a typed line starts with, if there is one. */
  public static boolean type(String line, List<Entry> commands) {
    List<String> words = List.of(line.strip().split("\\s+", -1));
    String folded = String.join(" ", words).toLowerCase(Locale.ROOT);
    Entry command =
        commands.stream()
            .filter(entry -> CommandNames.startsWith(folded, entry.name()))
            .max(Comparator.comparingInt(entry -> entry.name().length()))
            .orElse(null);
    if (command != null) {
      String[] rest =
          words.stream().skip(command.name().split(" ", -1).length).toArray(String[]::new);
      command.owner().call("the command " + command.name(), () -> command.handler().accept(rest));
    }
    return command != null;
  }

  @Override
  public void command(String name, String help, Consumer<String[]> handler) {
    Arguments.reject(CommandNames.fault(name));
    for (Entry other : commands) {
      if (other.owner().equals(guest)
          ? other.name().equals(name)
          : CommandNames.overlap(other.name(), name)) {
        throw new IllegalArgumentException(
            other.owner().id() + " has the command " + Text.quote(other.name()) + " already");
      }
    }
    long own = commands.stream().filter(entry -> entry.owner().equals(guest)).count();
    if (own == Limits.COMMANDS) {
      throw new IllegalArgumentException("a plugin has at most " + Limits.COMMANDS + " commands");
    }
    commands.add(new Entry(guest, name, handler));
    guest.meter().note(Budget.COMMANDS, own + 1);
  }

  @Override
  public void print(String text) {
    log.write("console", text);
  }

  public void release() {
    commands.removeIf(entry -> entry.owner().equals(guest));
  }
}
