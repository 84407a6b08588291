package dev.kickturn.host.report;

import dev.kickturn.Pop;
import java.util.List;
import java.util.Map;

/**
 * What a plugin has asked of the game so far, over all of its loads.
 *
 * @param peaks the most that it used of each budget; one that it never touched is left out
 * @param replacements each that the game has accepted from it, in order, up to a thousand
 */
public record Usage(Map<Budget, Long> peaks, List<Replaced> replacements) {
  /** A clip that stood in for a trick, at least for a while. */
  public record Replaced(String trick, Pop pop, String clip, double speed) {}

  public long peak(Budget budget) {
    return peaks.getOrDefault(budget, 0L);
  }
}
