package dev.kickturn.classlib.internal.collections;

/** Kahan's summation, which the JDK uses wherever it adds up a stream of doubles. */
public final class CompensatedSum {
  private double sum;
  private double excess;
  private double plainSum;
  private double count;

  public void add(double value) {
    double corrected = value - excess;
    double next = sum + corrected;
    excess = (next - sum) - corrected;
    sum = next;
    plainSum += value;
    count++;
  }

  public CompensatedSum addAll(CompensatedSum other) {
    double plain = plainSum + other.plainSum;
    double both = count + other.count;
    add(other.sum);
    add(-other.excess);
    plainSum = plain;
    count = both;
    return this;
  }

  /** An infinite term makes the correction NaN. */
  public double total() {
    double total = sum - excess;
    return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : total;
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public double average() {
    return isEmpty() ? 0 : total() / count;
  }
}
