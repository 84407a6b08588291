package dev.kickturn.host.internal.world;

/** Counts calls in windows of a second. The first call after a window's end opens the next. */
public final class FixedWindow {
  private static final long SECOND = Clock.toNanos(1);

  private final Clock clock;
  private long openedAt = -SECOND;
  private long calls;

  public FixedWindow(Clock clock) {
    this.clock = clock;
  }

  /** Counts a call and returns its number in the window, from 1. */
  public long count() {
    if (clock.nanos() - openedAt >= SECOND) {
      openedAt = clock.nanos();
      calls = 0;
    }
    return ++calls;
  }
}
