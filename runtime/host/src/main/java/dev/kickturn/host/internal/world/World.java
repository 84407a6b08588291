package dev.kickturn.host.internal.world;

import dev.kickturn.catalog.internal.KnownEvent;
import dev.kickturn.host.skater.Skater;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What all plugins of a host share. */
public final class World {
  private final Clock clock = new Clock();
  private final Journal journal = new Journal();
  private final StubbedCalls stubs = new StubbedCalls(this);
  private final List<Slice> slices = Slice.all();
  private final SortedMap<String, Guest> plugins = new TreeMap<>();
  private final List<Delivery> deliveries = new ArrayList<>();
  private final Skater skater;
  private double elapsed;
  private double gameSpeed = 1;
  private double lostSeconds;
  private double gameSeconds;

  private record Delivery(int turn, Runnable action) {}

  public World(Skater skater) {
    this.skater = skater;
  }

  public Clock clock() {
    return clock;
  }

  public Journal journal() {
    return journal;
  }

  public Skater skater() {
    return skater;
  }

  public StubbedCalls stubs() {
    return stubs;
  }

  /** The seconds that tick handlers are told of in this update. */
  public double elapsed() {
    return elapsed;
  }

  /** The skater's time, which falls behind the clock in slow motion. */
  public double gameSeconds() {
    return gameSeconds;
  }

  public double gameSpeed() {
    return gameSpeed;
  }

  public void setGameSpeed(double speed) {
    gameSpeed = speed;
  }

  /** A slice, by its class or by that of its driver. */
  public <T> T get(Class<T> type) {
    for (Slice slice : slices) {
      if (type.isInstance(slice)) {
        return type.cast(slice);
      }
    }
    if (type.isInstance(stubs)) {
      return type.cast(stubs);
    }
    throw new IllegalArgumentException(type.getName() + " drives no part of the simulated game");
  }

  /** Takes a plugin in, in place of an earlier one with its id. */
  public void admit(Guest plugin) {
    plugins.put(plugin.id(), plugin);
    slices.forEach(slice -> slice.serve(plugin));
  }

  /** Sends every plugin an event, in its turn of this update or the next. */
  public void send(String event, @Nullable Object... arguments) {
    later(event, () -> plugins.values().forEach(plugin -> plugin.fire(event, arguments)));
  }

  /** Does something where an event of this name would come; for an unknown one, after all. */
  public void later(String event, Runnable action) {
    int turn = KnownEvent.named(event).map(KnownEvent::turn).orElse(Integer.MAX_VALUE);
    deliveries.add(new Delivery(turn, action));
  }

  public void update(double seconds, double elapsed) {
    this.elapsed = elapsed;
    long before = clock.nanos();
    clock.advanceTo(seconds);
    lostSeconds += clock.secondsSince(before) * (1 - gameSpeed);
    gameSeconds = seconds - lostSeconds;
    skater.advanceTo(gameSeconds);
    for (Phase phase : Phase.values()) {
      slices.forEach(slice -> slice.update(phase, this));
      plugins.values().forEach(plugin -> plugin.update(phase));
      if (phase == Phase.WATCH && !deliveries.isEmpty()) {
        List<Delivery> due =
            deliveries.stream().sorted(Comparator.comparingInt(Delivery::turn)).toList();
        deliveries.clear();
        due.forEach(delivery -> delivery.action().run());
      }
    }
  }
}
