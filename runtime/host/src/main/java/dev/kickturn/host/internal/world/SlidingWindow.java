package dev.kickturn.host.internal.world;

import java.util.ArrayDeque;
import java.util.Deque;

/** Admits so many events within any span of a given length. */
public final class SlidingWindow {
  private final Clock clock;
  private final int limit;
  private final long spanNanos;
  private final Deque<Long> admitted = new ArrayDeque<>();

  public SlidingWindow(Clock clock, int limit, double seconds) {
    this.clock = clock;
    this.limit = limit;
    spanNanos = Clock.toNanos(seconds);
  }

  /** How many were within the span at the last {@link #admit}. */
  public int count() {
    return admitted.size();
  }

  public boolean admit() {
    while (!admitted.isEmpty() && clock.nanos() - admitted.element() >= spanNanos) {
      admitted.remove();
    }
    return admitted.size() < limit && admitted.add(clock.nanos());
  }
}
