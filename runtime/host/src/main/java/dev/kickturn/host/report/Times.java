package dev.kickturn.host.report;

import java.util.List;

/**
 * An estimate of how long a plugin's code would take in the game, in milliseconds, over all of its
 * loads. It comes from the real clock, so it differs from run to run. Only Luau is measured.
 */
public interface Times {
  /** Each handler that has run, the one with the most time in all first. Empty on the JVM. */
  List<Handler> handlers();

  /** The mean of all that the plugin ran in a tick, in its busiest second. */
  double millisATick();

  /** A sentence for each of the game's time limits that the plugin is near or over. */
  List<String> warnings();

  /** The calls of all handlers with one name. */
  interface Handler {
    /** As {@link Happening.Failed#handler()}. */
    String name();

    long calls();

    double meanMillis();

    double worstMillis();
  }
}
