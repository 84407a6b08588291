package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.CommandNames;
import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Written;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks each {@code @OnCommand}, and gives it its name as a detail. */
final class Commands {
  private Commands() {}

  static List<Handler> check(List<Handler> handlers, Report report) {
    List<Handler> commands = handlers.stream().filter(Commands::isCommand).toList();
    for (int i = 0; i < commands.size(); i++) {
      checkName(name(commands.get(i)), commands.subList(0, i), report);
    }
    if (commands.size() > Limits.COMMANDS) {
      report.add(
          Message.TOO_MANY_COMMANDS,
          commands.get(Limits.COMMANDS).origin(),
          commands.size(),
          Limits.COMMANDS);
    }
    return handlers.stream()
        .map(
            each ->
                isCommand(each)
                    ? each.withDetails(Map.of(Handler.COMMAND, name(each).value()))
                    : each)
        .toList();
  }

  private static void checkName(Written<String> name, List<Handler> earlier, Report report) {
    Optional<String> fault = CommandNames.fault(name.value());
    if (fault.isPresent()) {
      report.add(Message.BAD_COMMAND, name.origin(), fault.get());
      return;
    }
    earlier.stream()
        .filter(other -> name(other).value().equals(name.value()))
        .findFirst()
        .ifPresent(
            other ->
                report.add(
                    Message.COMMAND_CLASH,
                    name.origin(),
                    Text.quote(name.value()),
                    other.owner().name().simpleName() + "." + other.method()));
  }

  private static boolean isCommand(Handler handler) {
    return handler.kind() == HandlerKind.COMMAND;
  }

  private static Written<String> name(Handler command) {
    return command.value("value");
  }
}
