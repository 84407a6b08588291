package dev.kickturn.host.internal.world;

import dev.kickturn.host.internal.report.MeteredUsage;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Usage;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects one plugin's {@link Usage}. Each call reports to it where it checks its limit. */
public final class Meter {
  private static final int MOST_REPLACEMENTS = 1000;

  private final Map<Budget, Long> peaks = new EnumMap<>(Budget.class);
  private final Map<Usage.Replaced, List<String>> replacements = new LinkedHashMap<>();
  private final Set<MeteredUsage.Variants> variants = new LinkedHashSet<>();
  private final TimeMeter times = new TimeMeter();

  public TimeMeter times() {
    return times;
  }

  /** Notes that this much is in use now, and returns it. */
  public long note(Budget budget, long amount) {
    peaks.merge(budget, amount, Math::max);
    return amount;
  }

  public void note(Usage.Replaced replacement, List<String> heldKeys) {
    if (replacements.size() < MOST_REPLACEMENTS) {
      replacements.putIfAbsent(replacement, heldKeys);
    }
  }

  public void note(MeteredUsage.Variants declared) {
    if (variants.size() < MOST_REPLACEMENTS) {
      variants.add(declared);
    }
  }

  public Usage usage() {
    return new MeteredUsage(
        Map.copyOf(peaks), new LinkedHashMap<>(replacements), List.copyOf(variants));
  }
}
