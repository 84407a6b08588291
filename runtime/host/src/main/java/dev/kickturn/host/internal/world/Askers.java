package dev.kickturn.host.internal.world;

import dev.kickturn.Outcome;
import java.util.HashSet;
import java.util.Set;

/** The plugins that ask for something which holds while any of them does. */
public final class Askers {
  private final Set<Guest> asking = new HashSet<>();

  public Outcome set(Guest plugin, boolean asks) {
    if (asks) {
      asking.add(plugin);
    } else {
      asking.remove(plugin);
    }
    return Outcome.done();
  }

  public boolean any() {
    asking.removeIf(plugin -> !plugin.isRunning());
    return !asking.isEmpty();
  }
}
