package dev.kickturn.host.internal.world;

/** Virtual time, in whole nanoseconds so that a wait of exactly one second is exactly that. */
public final class Clock {
  private static final double NANOS_A_SECOND = 1e9;

  private long nanos;
  private double startMillis;

  public static long toNanos(double seconds) {
    return Math.round(seconds * NANOS_A_SECOND);
  }

  public static double toSeconds(long nanos) {
    return nanos / NANOS_A_SECOND;
  }

  public long nanos() {
    return nanos;
  }

  /** What plugins read. */
  public double millis() {
    return startMillis + nanos / 1e6;
  }

  /** Has plugins read so many seconds at time 0, as in a game that has been running for a while. */
  public void setStart(double seconds) {
    startMillis = seconds * 1000;
  }

  public double secondsSince(long earlierNanos) {
    return toSeconds(nanos - earlierNanos);
  }

  public void advanceTo(double seconds) {
    if (!Double.isFinite(seconds) || toNanos(seconds) < nanos) {
      throw new IllegalArgumentException(
          "The clock is at " + toSeconds(nanos) + " s and cannot go to " + seconds);
    }
    nanos = toNanos(seconds);
  }
}
