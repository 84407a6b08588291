package dev.kickturn.internal;

import dev.kickturn.internal.calls.Game;

/** What the generated {@code KickturnEntry} implements. Both engines start a plugin from it. */
public interface PluginEntry {
  /** Constructs the plugin's classes and registers their handlers. */
  void start(Game game);
}
