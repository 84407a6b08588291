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
  /** Adds a handler for each trick that the game begins to score. */
  void onTrickStarted(Consumer<TrickStarted> handler);

  /** Adds a handler for each trick that it has scored. */
  void onTrickLanded(Consumer<TrickLanded> handler);

  /** Adds a handler for each line that ends in a fall. */
  void onLineBroken(Consumer<LineBroken> handler);
}
