package dev.kickturn.classlib.internal.streams;

import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.stream.LongStream;

/** Gathers the values of a stream. */
public final class LongBuilder implements LongStream.Builder {
  private final ObjectBuilder<Object> values = new ObjectBuilder<>();

  @Override
  public void accept(long value) {
    values.accept(Unboxed.of(value));
  }

  @Override
  public LongStream build() {
    return values.build().mapToLong(item -> Unboxed.asLong(item));
  }
}
