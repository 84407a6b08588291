package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;

/** The clock and timers, in milliseconds. A timer is known by its id, counted from 1. */
@GameApi(inEveryBuild = true)
public interface TimeCalls {
  @GameCall("time.now")
  double now();

  @GameCall("time.after")
  int after(double millis, Runnable task);

  @GameCall("time.every")
  int every(double millis, Runnable task);

  @GameCall("time.cancel")
  void cancel(int id);
}
