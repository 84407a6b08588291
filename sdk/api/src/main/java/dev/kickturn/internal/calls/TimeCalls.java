package dev.kickturn.internal.calls;

/** The clock and timers, in milliseconds. A timer is known by its id, counted from 1. */
public interface TimeCalls {
  @HostCall("time.now")
  double now();

  @HostCall("time.after")
  int after(double millis, Runnable task);

  @HostCall("time.every")
  int every(double millis, Runnable task);

  @HostCall("time.cancel")
  void cancel(int id);
}
