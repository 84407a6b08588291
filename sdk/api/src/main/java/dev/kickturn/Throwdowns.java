package dev.kickturn;

import dev.kickturn.events.ThrowdownChange;
import dev.kickturn.internal.GameThrowdowns;
import dev.kickturn.internal.ProvidedBy;
import java.util.function.Consumer;

/**
 * Contests, during which no clip shows. Needs the {@code throwdowns} permission, which players see
 * as high risk; the {@link Outcome} of {@code play} tells of a throwdown without it.
 */
@ProvidedBy(GameThrowdowns.class)
public interface Throwdowns {
  /** Whether a throwdown or a game of S.K.A.T.E. runs. */
  boolean active();

  /** Whether one runs and the player hosts it. */
  boolean hosting();

  /** Whether a game of S.K.A.T.E. runs. */
  boolean gameOfSkate();

  /** Adds a handler, which stays until the plugin stops. */
  void onThrowdownChange(Consumer<ThrowdownChange> handler);
}
