package dev.kickturn.processor.internal.check;

import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Written;
import java.util.List;
import java.util.Map;

/** Checks each {@code @Every}, and gives it its seconds as a detail. */
final class Repeats {
  private static final double LONGEST_SECONDS = Double.MAX_VALUE / 1000;

  private Repeats() {}

  static List<Handler> check(List<Handler> handlers, Report report) {
    List<Handler> repeats = handlers.stream().filter(Repeats::isRepeat).toList();
    for (Handler repeat : repeats) {
      double seconds = Double.parseDouble(seconds(repeat).value());
      if (!(seconds >= Limits.SHORTEST_REPEAT && seconds < LONGEST_SECONDS)) {
        report.add(
            Message.BAD_INTERVAL,
            seconds(repeat).origin(),
            seconds(repeat).value(),
            Limits.SHORTEST_REPEAT);
      }
    }
    if (repeats.size() > Limits.TIMERS) {
      report.add(
          Message.TOO_MANY_TIMERS,
          repeats.get(Limits.TIMERS).origin(),
          repeats.size(),
          Limits.TIMERS);
    }
    return handlers.stream()
        .map(
            each ->
                isRepeat(each)
                    ? each.withDetails(Map.of(Handler.SECONDS, seconds(each).value()))
                    : each)
        .toList();
  }

  private static boolean isRepeat(Handler handler) {
    return handler.kind() == HandlerKind.EVERY;
  }

  private static Written<String> seconds(Handler repeat) {
    return repeat.value("seconds");
  }
}
