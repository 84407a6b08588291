package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.CompensatedSum;
import java.util.function.DoubleConsumer;

/** Sums with compensation, as the JDK does. */
public class KDoubleSummaryStatistics implements DoubleConsumer {
  private final CompensatedSum sum = new CompensatedSum();
  private long count;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  public KDoubleSummaryStatistics() {}

  @Override
  public void accept(double value) {
    count++;
    sum.add(value);
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  public void combine(KDoubleSummaryStatistics other) {
    count += other.count;
    sum.addAll(other.sum);
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
  }

  public final long getCount() {
    return count;
  }

  public final double getSum() {
    return sum.total();
  }

  public final double getMin() {
    return min;
  }

  public final double getMax() {
    return max;
  }

  public final double getAverage() {
    return sum.average();
  }

  @Override
  public String toString() {
    return String.format(
        "DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}",
        count, getSum(), min, getAverage(), max);
  }
}
