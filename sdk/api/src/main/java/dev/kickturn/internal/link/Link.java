package dev.kickturn.internal.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One plugin's way to the game on the JVM. The export needs none, and passes null. */
public interface Link {
  /**
   * Calls a function by its path under {@code reskate}, and returns its results.
   *
   * @throws IllegalArgumentException where the game would raise an error
   * @throws UnsupportedOperationException if the game has no such function
   */
  List<@Nullable Object> call(String path, @Nullable Object... arguments);

  boolean has(String path);

  /** The value at a path under {@code reskate}, or null if there is none. */
  default @Nullable Object constant(String path) {
    return null;
  }
}
