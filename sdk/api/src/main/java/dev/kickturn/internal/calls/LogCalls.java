package dev.kickturn.internal.calls;

import org.jspecify.annotations.Nullable;

/** The game's log. */
public interface LogCalls {
  /** The level is {@code info} (also when null), {@code warn} or {@code error}. */
  @HostCall("log")
  void log(String text, @Nullable String level);
}
