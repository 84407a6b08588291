package dev.kickturn;

import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;

/**
 * The game's clock, and tasks that run later. Needs no permission.
 *
 * <p>A task runs in the first update at or after its time, before {@link OnTick} handlers. Tasks
 * due in one update run in the order they were made. A plugin has at most {@value Limits#TIMERS}
 * timers at once; one more throws.
 */
@ProvidedBy(GameTimers.class)
public interface Timers {
  /** Seconds on a clock that never goes back. Its origin is arbitrary, so use differences. */
  double now();

  /**
   * Runs a task once.
   *
   * @param seconds the delay, 0 or more
   */
  Timer after(double seconds, Runnable task);

  /**
   * Runs a task repeatedly. Each wait starts at the update in which the task ran, so a long series
   * drifts late.
   *
   * @param seconds the wait before each run, 0.001 or more
   */
  Timer every(double seconds, Runnable task);
}
