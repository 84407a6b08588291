package dev.kickturn.host.internal.calls;

import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.HeldCallback;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.TimeCalls;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The clock and one plugin's timers. */
public final class SimulatedTime implements TimeCalls {
  private final Guest guest;
  private final Clock clock;
  private final NavigableMap<Integer, Pending> timers = new TreeMap<>();
  private int lastId;

  private record Pending(long armedAt, long waitNanos, boolean repeats, Runnable task) {}

  public SimulatedTime(Guest guest, Clock clock) {
    this.guest = guest;
    this.clock = clock;
  }

  @Override
  public double now() {
    return clock.nanos() / 1e6;
  }

  @Override
  public int after(double millis, Runnable task) {
    return add(millis, 0, false, task);
  }

  @Override
  public int every(double millis, Runnable task) {
    return add(millis, 1, true, task);
  }

  @Override
  public void cancel(int id) {
    Pending timer = timers.remove(id);
    if (timer != null) {
      HeldCallback.release(timer.task());
    }
  }

  /** Runs the due timers in id order. One that a task makes waits for a later update. */
  public void runDue() {
    int newest = lastId;
    for (Map.Entry<Integer, Pending> entry = timers.firstEntry();
        entry != null && entry.getKey() <= newest;
        entry = timers.higherEntry(entry.getKey())) {
      Pending timer = entry.getValue();
      // Both moments are rounded to a nanosecond, so their difference may be one short.
      if (clock.nanos() - timer.armedAt() >= timer.waitNanos() - 1) {
        fire(entry.getKey(), timer);
      }
    }
  }

  private void fire(int id, Pending timer) {
    if (timer.repeats()) {
      timers.put(id, new Pending(clock.nanos(), timer.waitNanos(), true, timer.task()));
    } else {
      timers.remove(id);
    }
    guest.call("a timer", timer.task());
    if (!timer.repeats()) {
      HeldCallback.release(timer.task());
    }
  }

  private int add(double millis, int shortest, boolean repeats, Runnable task) {
    if (!Double.isFinite(millis) || millis < shortest) {
      throw new IllegalArgumentException(
          "a timer's wait must be " + shortest + " ms or more, not " + millis + " ms");
    }
    if (timers.size() == Limits.TIMERS) {
      throw new IllegalArgumentException("a plugin has at most " + Limits.TIMERS + " timers");
    }
    timers.put(++lastId, new Pending(clock.nanos(), Clock.toNanos(millis / 1000), repeats, task));
    guest.meter().note(Budget.TIMERS, timers.size());
    return lastId;
  }
}
