package dev.kickturn.host.internal.world;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/**
 * The simulation of one of the game's tables. Each host has one instance of each, found as a
 * service. It works on raw values, by the game's manual and not by a declaration.
 */
public interface Slice {
  /** Defines a starting plugin's functions, and what it does in each update. */
  void serve(Guest plugin);

  /** Called for each phase of an update, before what the plugins do in it. */
  default void update(Phase phase, World world) {}

  /** The events that it adds to scenarios. */
  default List<ScenarioKey> scenarioKeys() {
    return List.of();
  }

  /** New instances, sorted by name. */
  static List<Slice> all() {
    return ServiceLoader.load(Slice.class, Slice.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .sorted(Comparator.comparing(slice -> slice.getClass().getName()))
        .toList();
  }
}
