package dev.kickturn.host.internal.report;

import dev.kickturn.Pop;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Usage;
import java.util.List;
import java.util.Map;

/** A budget that the plugin never touched has no entry among the peaks. */
public record MeteredUsage(Map<Budget, Long> peaks, List<Replaced> replacements) implements Usage {
  public record Accepted(String trick, Pop pop, String clip, double speed) implements Replaced {}

  @Override
  public long peak(Budget budget) {
    return peaks.getOrDefault(budget, 0L);
  }
}
