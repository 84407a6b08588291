package dev.kickturn.dsl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A value that the player can change on the menu page, and that outlasts the game. Reading it is
 * free. {@link Settings} makes it.
 */
public class Setting<T> implements Supplier<T> {
  private final UnaryOperator<T> store;
  private final List<Consumer<T>> listeners = new ArrayList<>();
  private T value;

  /** {@code store} checks a new value, writes it, and returns it as it is kept. */
  Setting(T value, UnaryOperator<T> store) {
    this.value = value;
    this.store = store;
  }

  /** The value now. */
  @Override
  public final T get() {
    return value;
  }

  /**
   * Changes the value, as the player would. A slider's is held to its range.
   *
   * @throws IllegalArgumentException if it is not one of a choice's values
   */
  public final void set(T wanted) {
    T kept = wanted.equals(value) ? value : store.apply(wanted);
    if (!kept.equals(value)) {
      value = kept;
      for (int i = 0; i < listeners.size(); i++) {
        listeners.get(i).accept(kept);
      }
    }
  }

  /** Calls a listener after each change, but not for the value that it starts with. */
  public final void onChange(Consumer<T> listener) {
    listeners.add(listener);
  }
}
