package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.CommandNames;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Journal;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The console, and the commands of all plugins. */
@AutoService(Slice.class)
public final class ConsoleSlice implements Slice {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

  private final List<Added> commands = new ArrayList<>();
  private final List<String> typed = new ArrayList<>();

  private record Added(Guest owner, String name, String help, Callback handler) {}

  /** A command as the console's help has it. */
  public record Listed(String name, String help) {}

  public List<Listed> listed() {
    return commands.stream().map(command -> new Listed(command.name(), command.help())).toList();
  }

  /** Types a line in the next update. */
  public void type(String line) {
    typed.add(line);
  }

  @Override
  public void serve(Guest plugin) {
    plugin.functions().defineAction("console.command", it -> add(plugin, it));
    plugin
        .functions()
        .defineAction("console.print", it -> LogSlice.write(plugin, "console", it.at(0).shown()));
    plugin.whenStopped(() -> commands.removeIf(command -> command.owner().equals(plugin)));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.COMMANDS) {
      typed.forEach(line -> run(line, world.journal()));
      typed.clear();
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of(
            "command",
            ConsoleSlice.class,
            value -> {
              String line = value.asText();
              return console -> console.type(line);
            }));
  }

  /** Runs the command with the longest name that the line starts with. */
  private void run(String line, Journal journal) {
    journal.add(new Happenings.Did("types " + Text.quote(line)));
    List<String> words =
        WORD.matcher(line)
            .results()
            .map(word -> word.group(word.start(1) >= 0 ? 1 : word.start(2) >= 0 ? 2 : 3))
            .toList();
    String folded = String.join(" ", words).toLowerCase(Locale.ROOT);
    commands.stream()
        .filter(command -> CommandNames.startsWith(folded, command.name()))
        .max(Comparator.comparingInt(command -> command.name().length()))
        .ifPresentOrElse(
            command -> {
              List<String> rest =
                  words.stream().skip(command.name().split(" ", -1).length).toList();
              command.owner().call("the command " + command.name(), command.handler(), rest);
            },
            () -> journal.add(new Happenings.Missed("no plugin has that command")));
  }

  private void add(Guest plugin, Arguments arguments) {
    String name = arguments.at(0).text();
    String help = arguments.at(1).text();
    Callback handler = arguments.at(2).callback();
    Arguments.reject(CommandNames.fault(name));
    for (Added other : commands) {
      if (other.owner().equals(plugin)
          ? other.name().equals(name)
          : CommandNames.overlap(other.name(), name)) {
        throw new IllegalArgumentException(
            other.owner().id() + " has the command " + Text.quote(other.name()) + " already");
      }
    }
    long own = commands.stream().filter(command -> command.owner().equals(plugin)).count();
    if (own == Limits.COMMANDS) {
      throw new IllegalArgumentException("a plugin has at most " + Limits.COMMANDS + " commands");
    }
    commands.add(new Added(plugin, name, help, handler));
    plugin.meter().note(Budget.COMMANDS, own + 1);
  }
}
