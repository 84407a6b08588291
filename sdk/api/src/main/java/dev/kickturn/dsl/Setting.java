package dev.kickturn.dsl;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A value that the player can change on the menu page, and that outlasts the game. Reading it is
 * free. {@link Settings} makes it.
 */
public interface Setting<T> extends Supplier<T> {
  /** The value now. */
  @Override
  T get();

  /**
   * Changes the value, as the player would. A slider's is held to its range.
   *
   * @throws IllegalArgumentException if it is not one of a choice's values
   */
  void set(T wanted);

  /** Calls a listener after each change, but not for the value that it starts with. */
  void onChange(Consumer<T> listener);
}
