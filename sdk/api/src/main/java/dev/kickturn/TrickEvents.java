package dev.kickturn;

import dev.kickturn.events.LineBroken;
import dev.kickturn.events.TrickLanded;
import dev.kickturn.events.TrickStarted;
import dev.kickturn.internal.GameTrickEvents;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/**
 * The game's scoring, for code that cannot use {@link On}. Needs the {@code events.tricks}
 * permission. A handler stays until the plugin stops.
 */
@ProvidedBy(GameTrickEvents.class)
public interface TrickEvents {
  /** Adds a handler. */
  void onTrickStarted(Consumer<TrickStarted> handler);

  /** Adds a handler. */
  void onTrickLanded(Consumer<TrickLanded> handler);

  /** Adds a handler. */
  void onLineBroken(Consumer<LineBroken> handler);
}
