package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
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
