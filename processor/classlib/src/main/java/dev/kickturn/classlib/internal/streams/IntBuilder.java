package dev.kickturn.classlib.internal.streams;

import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.stream.IntStream;

/** Gathers the values of a stream. */
public final class IntBuilder implements IntStream.Builder {
  private final ObjectBuilder<Object> values = new ObjectBuilder<>();

  @Override
  public void accept(int value) {
    values.accept(Unboxed.of(value));
  }

  @Override
  public IntStream build() {
    return values.build().mapToInt(item -> Unboxed.asInt(item));
  }
}
