package dev.kickturn.classlib.internal.java.util.stream;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.streams.ObjectBuilder;
import dev.kickturn.classlib.internal.streams.ObjectPipeline;
import dev.kickturn.classlib.internal.streams.Source;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where streams of objects start. */
@Patch
public interface KStream {
  static <T> Stream<T> empty() {
    return ObjectPipeline.sized(() -> Source.end());
  }

  static <T> Stream<T> of(T item) {
    return ObjectPipeline.sized(Sources.indexed(0, 1, index -> item));
  }

  static <T> Stream<T> of(T[] items) {
    return Arrays.stream(items);
  }

  static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? empty() : of(item);
  }

  static <T> Stream<T> iterate(T seed, UnaryOperator<T> step) {
    return iterate(seed, item -> true, step);
  }

  static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> step) {
    return new ObjectPipeline<>(Sources.iterate(seed, goesOn, step));
  }

  static <T> Stream<T> generate(Supplier<? extends T> make) {
    return new ObjectPipeline<>(make::get);
  }

  @SuppressWarnings("unchecked")
  static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
    return ((ObjectPipeline<T>) first).followedBy(second);
  }

  static <T> Stream.Builder<T> builder() {
    return new ObjectBuilder<>();
  }
}
