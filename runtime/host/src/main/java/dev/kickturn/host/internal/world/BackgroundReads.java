package dev.kickturn.host.internal.world;

import dev.kickturn.Outcome;
import dev.kickturn.internal.link.Callback;
import java.util.Optional;

/** The files that the game is reading ahead for one plugin. Each takes one update. */
public final class BackgroundReads {
  private static final int MOST_AT_ONCE = 8;

  private final Guest plugin;
  private int underWay;

  public BackgroundReads(Guest plugin) {
    this.plugin = plugin;
  }

  /**
   * The reading throws {@link IllegalArgumentException} with what the plugin's function is told.
   */
  public Outcome start(Runnable reading, Argument whenRead) {
    if (underWay == MOST_AT_ONCE) {
      return Outcome.refused(MOST_AT_ONCE + " files are being read already");
    }
    Optional<Callback> callback = whenRead.given().map(Argument::callback);
    underWay++;
    plugin.world().later("", () -> finish(reading, callback));
    return Outcome.done();
  }

  private void finish(Runnable reading, Optional<Callback> callback) {
    underWay--;
    if (plugin.isRunning()) {
      Object[] result = Tables.results(attempt(reading)).toArray();
      callback.ifPresent(it -> plugin.call("a callback of preload", it, result));
      callback.ifPresent(Callback::release);
    }
  }

  private static Outcome attempt(Runnable reading) {
    try {
      reading.run();
      return Outcome.done();
    } catch (IllegalArgumentException e) {
      return Outcome.refused(String.valueOf(e.getMessage()));
    }
  }
}
