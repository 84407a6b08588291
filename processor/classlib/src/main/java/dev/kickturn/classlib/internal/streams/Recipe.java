package dev.kickturn.classlib.internal.streams;

import java.util.Collections;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;

/** A collector. Nothing here runs in parallel, so it claims no characteristics. */
public record Recipe<T, A, R>(
    Supplier<A> supplier,
    BiConsumer<A, T> accumulator,
    BinaryOperator<A> combiner,
    Function<A, R> finisher)
    implements Collector<T, A, R> {
  /** A collector whose result is its container. */
  public static <T, A> Recipe<T, A, A> plain(
      Supplier<A> make, BiConsumer<A, T> add, BiConsumer<A, A> addAll) {
    return new Recipe<>(
        make,
        add,
        (first, second) -> {
          addAll.accept(first, second);
          return first;
        },
        container -> container);
  }

  /** Another collector, with its own way to add an item. */
  public static <T, A, R> Recipe<T, A, R> feeding(Collector<?, A, R> next, BiConsumer<A, T> add) {
    return new Recipe<>(next.supplier(), add, next.combiner(), next.finisher());
  }

  @Override
  public Set<Characteristics> characteristics() {
    return Collections.emptySet();
  }
}
