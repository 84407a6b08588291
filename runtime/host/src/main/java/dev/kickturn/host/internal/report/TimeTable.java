package dev.kickturn.host.internal.report;

import dev.kickturn.host.report.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A plugin's {@link Times} as a person reads them. */
public final class TimeTable {
  private TimeTable() {}

  /** Empty if nothing was measured. */
  public static List<String> lines(String plugin, Times times) {
    if (times.handlers().isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%s in the game, by estimate: %.2f ms a tick in its busiest second.",
            plugin,
            times.millisATick()));
    lines.add("  calls  mean ms  worst ms  handler");
    for (Times.Handler it : times.handlers()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%7d  %7.2f  %8.2f  %s",
              it.calls(),
              it.meanMillis(),
              it.worstMillis(),
              it.name()));
    }
    return lines;
  }

  public static List<String> warnings(String plugin, Times times) {
    return times.warnings().stream().map(it -> plugin + " is slow. " + it).toList();
  }
}
