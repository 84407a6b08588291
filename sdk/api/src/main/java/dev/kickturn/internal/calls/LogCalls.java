package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import org.jspecify.annotations.Nullable;

/** The game's log. */
@GameApi(inEveryBuild = true)
public interface LogCalls {
  /** The level is {@code info} (also when null), {@code warn} or {@code error}. */
  @GameCall("log")
  void log(String text, @Nullable String level);
}
