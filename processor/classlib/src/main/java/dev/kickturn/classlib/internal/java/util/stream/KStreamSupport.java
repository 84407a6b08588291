package dev.kickturn.classlib.internal.java.util.stream;

import dev.kickturn.classlib.internal.streams.ObjectPipeline;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Streams over spliterators. */
public final class KStreamSupport {
  private KStreamSupport() {}

  public static <T> Stream<T> stream(Spliterator<T> items, boolean parallel) {
    return stream(() -> items, 0, parallel);
  }

  public static <T> Stream<T> stream(
      Supplier<? extends Spliterator<T>> items, int characteristics, boolean parallel) {
    Stream<T> stream = new ObjectPipeline<>(Sources.of(() -> Spliterators.iterator(items.get())));
    return parallel ? stream.parallel() : stream;
  }

  public static IntStream intStream(Spliterator.OfInt items, boolean parallel) {
    return stream(items, parallel).mapToInt(item -> item);
  }

  public static LongStream longStream(Spliterator.OfLong items, boolean parallel) {
    return stream(items, parallel).mapToLong(item -> item);
  }

  public static DoubleStream doubleStream(Spliterator.OfDouble items, boolean parallel) {
    return stream(items, parallel).mapToDouble(item -> item);
  }
}
