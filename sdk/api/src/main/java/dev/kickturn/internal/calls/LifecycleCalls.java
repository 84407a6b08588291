package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameEvent;
import java.util.function.DoubleConsumer;

/** The events that every plugin gets. Handlers run in the order added, and cannot be removed. */
@GameApi(inEveryBuild = true)
public interface LifecycleCalls {
  @GameEvent("load")
  void onLoad(Runnable handler);

  @GameEvent("unload")
  void onUnload(Runnable handler);

  /** The handler gets the milliseconds since the update before. */
  @GameEvent("tick")
  void onTick(DoubleConsumer handler);
}
