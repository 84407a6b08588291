package dev.kickturn.classlib.internal.java.util.concurrent;

import dev.kickturn.classlib.internal.Patch;

/** A conversion that does not fit gives the largest or smallest long, where TeaVM's wraps. */
@Patch
public final class KTimeUnit {
  private long nanoseconds;

  private KTimeUnit() {}

  public long convert(long duration, KTimeUnit unit) {
    return unit.nanoseconds < nanoseconds
        ? duration / (nanoseconds / unit.nanoseconds)
        : scale(duration, unit.nanoseconds / nanoseconds);
  }

  public long toNanos(long duration) {
    return scale(duration, nanoseconds);
  }

  private static long scale(long duration, long factor) {
    long most = Long.MAX_VALUE / factor;
    return duration > most ? Long.MAX_VALUE : duration < -most ? Long.MIN_VALUE : duration * factor;
  }
}
