package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.LongSummaryStatistics;

/** The JDK's text. */
@Patch
public class KLongSummaryStatistics extends LongSummaryStatistics {
  @Override
  public String toString() {
    return String.format(
        "LongSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}",
        getCount(), getSum(), getMin(), getAverage(), getMax());
  }
}
