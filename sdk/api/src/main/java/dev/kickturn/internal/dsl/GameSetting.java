package dev.kickturn.internal.dsl;

import dev.kickturn.dsl.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A {@link Setting} that keeps its value, so that reading it does not call the game. */
class GameSetting<T> implements Setting<T> {
  private final UnaryOperator<T> store;
  private final List<Consumer<T>> listeners = new ArrayList<>();
  private T value;

  /** {@code store} checks a new value, writes it, and returns it as it is kept. */
  GameSetting(T value, UnaryOperator<T> store) {
    this.value = value;
    this.store = store;
  }

  @Override
  public final T get() {
    return value;
  }

  @Override
  public final void set(T wanted) {
    T kept = wanted.equals(value) ? value : store.apply(wanted);
    if (!kept.equals(value)) {
      value = kept;
      for (int i = 0; i < listeners.size(); i++) {
        listeners.get(i).accept(kept);
      }
    }
  }

  @Override
  public final void onChange(Consumer<T> listener) {
    listeners.add(listener);
  }
}
