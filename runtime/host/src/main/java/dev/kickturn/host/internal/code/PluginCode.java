package dev.kickturn.host.internal.code;

import dev.kickturn.internal.calls.Game;

/** A plugin's code on some engine. */
public interface PluginCode {
  /** Runs the entry. */
  void start(Game game);

  /** An error that this code threw, as the game's log would show it. */
  String describe(Throwable error);

  /** Frees the engine. None of the code runs afterwards. */
  void close();
}
