package dev.kickturn.host.internal.report;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.report.Times;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;

/** {@link Times}, held against the limits of the strictest build. */
public record MeteredTimes(List<Times.Handler> handlers, double millisATick, double unloadMillis)
    implements Times {
  /** The share of a limit from which an estimate is too near it. */
  private static final double NEAR = 0.75;

  /** The calls of one handler. */
  public record Calls(String name, long calls, double totalMillis, double worstMillis)
      implements Times.Handler {
    @Override
    public double meanMillis() {
      return totalMillis / calls;
    }

    public Calls plus(Calls more) {
      return new Calls(
          name,
          calls + more.calls,
          totalMillis + more.totalMillis,
          Math.max(worstMillis, more.worstMillis));
    }
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (millisATick >= NEAR * Limits.TICK_MILLIS) {
      warnings.add(
          "It would take about %s a tick. The game stops a plugin that takes over %s ms a tick for %s seconds."
              .formatted(about(millisATick), Limits.TICK_MILLIS, Limits.SLOW_SECONDS));
    }
    for (Times.Handler handler : handlers) {
      if (handler.worstMillis() >= NEAR * Limits.CALL_MILLIS) {
        warnings.add(
            "A call of %s would take about %s. The game stops a plugin at %s ms."
                .formatted(handler.name(), about(handler.worstMillis()), Limits.CALL_MILLIS));
      }
    }
    if (unloadMillis >= NEAR * Limits.UNLOAD_MILLIS) {
      warnings.add(
          "Its unload handlers would take about %s. The game cuts them off at %s ms."
              .formatted(about(unloadMillis), Limits.UNLOAD_MILLIS));
    }
    return warnings;
  }

  private static String about(double millis) {
    return Text.number(millis, millis < 10 ? 1 : 0) + " ms";
  }
}
