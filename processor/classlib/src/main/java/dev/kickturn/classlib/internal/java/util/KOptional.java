package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The JDK's messages. */
@Patch
public final class KOptional<T> {
  private @Nullable T value;

  public T get() {
    if (value == null) {
      throw new NoSuchElementException("No value present");
    }
    return value;
  }

  public T orElseThrow() {
    return get();
  }

  @Override
  public String toString() {
    return value == null ? "Optional.empty" : "Optional[" + value + "]";
  }
}
