package dev.kickturn.host.internal.calls;

import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Handlers;
import dev.kickturn.internal.calls.LifecycleCalls;
import java.util.function.DoubleConsumer;

/** The load, tick and unload events. */
public final class SimulatedLifecycle implements LifecycleCalls {
  private final Handlers<Runnable> load;
  private final Handlers<DoubleConsumer> tick;
  private final Handlers<Runnable> unload;

  public SimulatedLifecycle(Guest guest) {
    load = new Handlers<>(guest, "load");
    tick = new Handlers<>(guest, "tick");
    unload = new Handlers<>(guest, "unload");
  }

  @Override
  public void onLoad(Runnable handler) {
    load.add(handler);
  }

  @Override
  public void onUnload(Runnable handler) {
    unload.add(handler);
  }

  @Override
  public void onTick(DoubleConsumer handler) {
    tick.add(handler);
  }

  public void load() {
    load.fire(Runnable::run);
  }

  public void tick(double millis) {
    tick.fire(handler -> handler.accept(millis));
  }

  public void unload() {
    unload.fire(Runnable::run);
  }
}
