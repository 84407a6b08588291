package dev.kickturn.host.internal.base;

import dev.kickturn.host.report.Happening;

/** A plugin as the simulated calls see it. A reloaded plugin is another guest with the same id. */
public interface Guest {
  String id();

  boolean isRunning();

  /** Whether its game lacks the calls that the oldest builds do. */
  boolean isInOlderGame();

  /**
   * Runs the plugin's code unless it has stopped. An error is reported and counts as a strike.
   *
   * @param where what to call the code in a report, such as {@code a timer}
   */
  void call(String where, Runnable callback);

  void report(Happening happening);

  /** Shared by all guests with this id. */
  Meter meter();
}
