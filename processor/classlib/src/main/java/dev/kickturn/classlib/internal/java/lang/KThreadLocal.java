package dev.kickturn.classlib.internal.java.lang;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** With one thread, it holds one value. */
public class KThreadLocal<T> {
  private @Nullable T value;
  private boolean isSet;

  public KThreadLocal() {}

  public static <T> KThreadLocal<T> withInitial(Supplier<? extends T> initial) {
    return new KThreadLocal<>() {
      @Override
      protected T initialValue() {
        return initial.get();
      }
    };
  }

  protected @Nullable T initialValue() {
    return null;
  }

  public @Nullable T get() {
    if (!isSet) {
      value = initialValue();
      isSet = true;
    }
    return value;
  }

  public void set(@Nullable T value) {
    this.value = value;
    isSet = true;
  }

  public void remove() {
    value = null;
    isSet = false;
  }
}
