package dev.kickturn.classlib.internal.streams;

import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.stream.DoubleStream;

/** Gathers the values of a stream. */
public final class DoubleBuilder implements DoubleStream.Builder {
  private final ObjectBuilder<Object> values = new ObjectBuilder<>();

  @Override
  public void accept(double value) {
    values.accept(Unboxed.of(value));
  }

  @Override
  public DoubleStream build() {
    return values.build().mapToDouble(item -> Unboxed.asDouble(item));
  }
}
