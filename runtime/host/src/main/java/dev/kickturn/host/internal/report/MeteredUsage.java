package dev.kickturn.host.internal.report;

import dev.kickturn.Pop;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Usage;
import java.util.List;
import java.util.Map;

/**
 * A budget that the plugin never touched has no entry among the peaks.
 *
 * @param held for each replacement, the keys that were held when it was first set
 * @param variants what the plugin's trick pack has declared, in order
 */
public record MeteredUsage(
    Map<Budget, Long> peaks, Map<Replaced, List<String>> held, List<Variants> variants)
    implements Usage {
  public record Accepted(String trick, Pop pop, String clip, double speed) implements Replaced {}

  /**
   * Clips that take turns at a trick.
   *
   * @param when such as {@code riding regular}; empty for the usual clips
   */
  public record Variants(
      String trick, String pop, String when, boolean shuffled, List<String> clips) {}

  @Override
  public long peak(Budget budget) {
    return peaks.getOrDefault(budget, 0L);
  }

  @Override
  public List<Replaced> replacements() {
    return List.copyOf(held.keySet());
  }
}
