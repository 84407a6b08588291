package dev.kickturn;

import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;

/**
 * Writes to the game's log. Needs no permission. A line is cut at {@value Limits#LOG_LINE_BYTES}
 * bytes, and lines past {@value Limits#LOG_LINES} in a second are dropped.
 */
@ProvidedBy(GameLog.class)
public interface Log {
  /** Logs what is going on. */
  void info(String text);

  /** Logs something that did not go as wished. */
  void warn(String text);

  /** Logs a failure. Unlike an uncaught exception, it does not count against the plugin. */
  void error(String text);
}
