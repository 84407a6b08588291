package dev.kickturn.luau.internal.overlay.java.util;

import dev.kickturn.luau.internal.overlay.Patch;
import java.util.IntSummaryStatistics;

/** The JDK's text. */
@Patch
public class KIntSummaryStatistics extends IntSummaryStatistics {
  @Override
  public String toString() {
    return String.format(
        "IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}",
        getCount(), getSum(), getMin(), getAverage(), getMax());
  }
}
