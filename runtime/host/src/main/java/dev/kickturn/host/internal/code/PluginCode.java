package dev.kickturn.host.internal.code;

import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.internal.calls.Game;

/** A plugin's code on some engine. */
public interface PluginCode {
  /** Runs the entry. It and any callback throw {@link CodeStopped} if the engine ends them. */
  void start(Game game, Guest guest);

  /** An error that this code threw, as the game's log would show it. */
  String describe(Throwable error);

  /** Frees the engine. None of the code runs afterwards. */
  void close();
}
