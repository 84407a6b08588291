package dev.kickturn;

/** A task that {@link Timers} will run. */
public interface Timer {
  /** Keeps the task from running again. Does nothing if it is over or cancelled already. */
  void cancel();
}
