package dev.kickturn.internal;

import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.link.Entry;
import dev.kickturn.internal.link.Link;

/** The entry of a jar of release 0.1.0. It never changes. */
public interface PluginEntry extends Entry {
  void start(Game game);

  @Override
  default void start(Link link) {
    start(Game.over(link));
  }
}
