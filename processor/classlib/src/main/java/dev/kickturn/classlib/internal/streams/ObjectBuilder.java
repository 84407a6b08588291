package dev.kickturn.classlib.internal.streams;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gathers the items of a stream. */
public final class ObjectBuilder<T> implements Stream.Builder<T> {
  private final List<T> items = new ArrayList<>();
  private boolean isBuilt;

  @Override
  public void accept(T item) {
    checkOpen();
    items.add(item);
  }

  @Override
  public Stream<T> build() {
    checkOpen();
    isBuilt = true;
    return items.stream();
  }

  private void checkOpen() {
    if (isBuilt) {
      throw new IllegalStateException();
    }
  }
}
