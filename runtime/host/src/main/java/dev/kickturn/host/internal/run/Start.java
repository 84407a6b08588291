package dev.kickturn.host.internal.run;

import dev.kickturn.Stance;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.internal.world.SavedData;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link LiveRun} begins.
 *
 * @param updates how many the game has had before
 * @param saved by the plugin's id; never changed
 * @param events what is done before the first update
 * @param move what the skater is to be in the middle of, if anything
 */
public record Start(
    long updates,
    Stance stance,
    Map<String, SavedData> saved,
    List<Map<String, Object>> events,
    @Nullable Move move) {
  public static final Start FRESH = new Start(0, Stance.GOOFY, Map.of(), List.of(), null);

  /** An event that comes after some updates, and is followed by some more. */
  public record Move(Map<String, Object> event, long before, long after) {}

  /** The same skater at time 0, with or without what the plugins have saved. */
  public Start atZero(boolean keepSaved) {
    return new Start(0, stance, keepSaved ? saved : Map.of(), events, null);
  }

  /** In seconds, rounded so that it reads well in a scenario. */
  double clock() {
    return Math.rint(updates * 1000 / Simulation.DEFAULT_RATE) / 1000;
  }
}
