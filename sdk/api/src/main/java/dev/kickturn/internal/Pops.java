package dev.kickturn.internal;

import dev.kickturn.Pop;
import org.jspecify.annotations.Nullable;

/** The game's names for the pops. It has none for {@link Pop#ANY}: the option is left out. */
public final class Pops {
  private Pops() {}

  public static @Nullable String gameName(Pop pop) {
    return switch (pop) {
      case ANY -> null;
      case LOW -> "low";
      case MID -> "mid";
      case HIGH -> "high";
    };
  }

  public static Pop fromGameName(@Nullable String name) {
    if (name == null) {
      return Pop.ANY;
    }
    for (Pop pop : Pop.values()) {
      if (name.equals(gameName(pop))) {
        return pop;
      }
    }
    throw new IllegalArgumentException("pop must be low, mid or high, not \"" + name + "\"");
  }
}
