package dev.kickturn.internal.calls;

import java.util.function.DoubleConsumer;

/** The events that every plugin gets. Handlers run in the order added, and cannot be removed. */
public interface LifecycleCalls {
  @HostEvent("load")
  void onLoad(Runnable handler);

  @HostEvent("unload")
  void onUnload(Runnable handler);

  /** The handler gets the milliseconds since the update before. */
  @HostEvent("tick")
  void onTick(DoubleConsumer handler);
}
