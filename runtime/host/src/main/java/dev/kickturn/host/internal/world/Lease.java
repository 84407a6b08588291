package dev.kickturn.host.internal.world;

import dev.kickturn.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that one plugin holds for as long as it keeps asking. */
public final class Lease {
  private static final double SECONDS = 0.3;

  private @Nullable Guest holder;
  private long renewedAt;

  public Optional<Guest> holder() {
    return Optional.ofNullable(holder)
        .filter(it -> it.isRunning() && it.world().clock().secondsSince(renewedAt) < SECONDS);
  }

  /** A refusal is the holder's id, followed by what it is doing. */
  public Outcome take(Guest plugin, String doing) {
    Guest other = holder().filter(it -> !it.equals(plugin)).orElse(null);
    if (other != null) {
      return Outcome.refused(other.id() + " " + doing);
    }
    holder = plugin;
    renewedAt = plugin.world().clock().nanos();
    return Outcome.done();
  }

  /** Does nothing for a plugin that does not hold it. */
  public Outcome release(Guest plugin) {
    if (plugin.equals(holder)) {
      holder = null;
    }
    return Outcome.done();
  }
}
