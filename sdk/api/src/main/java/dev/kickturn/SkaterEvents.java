package dev.kickturn;

import dev.kickturn.events.Bail;
import dev.kickturn.events.Landing;
import dev.kickturn.events.Launch;
import dev.kickturn.events.StateChange;
import dev.kickturn.internal.GameSkaterEvents;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/**
 * What the skater does, for code that cannot use {@link On}. Needs the {@code events.skater}
 * permission. A handler stays until the plugin stops.
 */
@ProvidedBy(GameSkaterEvents.class)
public interface SkaterEvents {
  /** What he is doing now; {@link SkaterState#NONE} while there is no skater. */
  SkaterState state();

  /** Adds a handler for each change of {@link #state()}. His arrival is a change from none. */
  void onStateChange(Consumer<StateChange> handler);

  /** Adds a handler for each takeoff. */
  void onLaunch(Consumer<Launch> handler);

  /** Adds a handler for each time that the board comes down. */
  void onLanding(Consumer<Landing> handler);

  /** Adds a handler for each fall. */
  void onBail(Consumer<Bail> handler);
}
