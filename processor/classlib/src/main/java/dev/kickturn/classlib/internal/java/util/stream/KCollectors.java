package dev.kickturn.classlib.internal.java.util.stream;

import dev.kickturn.classlib.internal.collections.CompensatedSum;
import dev.kickturn.classlib.internal.collections.ReadOnlyMap;
import dev.kickturn.classlib.internal.streams.Recipe;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.Stream;

/**
 * Collectors, which fill their maps and sets by the same calls as the JDK's, for the same order.
 */
@SuppressWarnings("unchecked") // A grouping's values change their type in place.
public final class KCollectors {
  private KCollectors() {}

  public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
    return Recipe.<T, C>plain(make, Collection::add, Collection::addAll);
  }

  public static <T> Collector<T, ?, List<T>> toList() {
    return toCollection(ArrayList::new);
  }

  public static <T> Collector<T, ?, Set<T>> toSet() {
    return toCollection(HashSet::new);
  }

  public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
    return collectingAndThen(KCollectors.<T>toList(), List::copyOf);
  }

  public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
    return collectingAndThen(KCollectors.<T>toList(), Set::copyOf);
  }

  public static Collector<CharSequence, ?, String> joining() {
    return joining("");
  }

  public static Collector<CharSequence, ?, String> joining(CharSequence between) {
    return joining(between, "", "");
  }

  public static Collector<CharSequence, ?, String> joining(
      CharSequence between, CharSequence before, CharSequence after) {
    return collectingAndThen(
        KCollectors.<CharSequence>toList(), parts -> before + String.join(between, parts) + after);
  }

  public static <T, A, R, F> Collector<T, A, F> collectingAndThen(
      Collector<T, A, R> first, Function<R, F> finish) {
    return new Recipe<>(
        first.supplier(), first.accumulator(), first.combiner(), first.finisher().andThen(finish));
  }

  public static <T, U, A, R> Collector<T, ?, R> mapping(
      Function<? super T, ? extends U> change, Collector<? super U, A, R> next) {
    BiConsumer<A, ? super U> add = next.accumulator();
    return Recipe.feeding(next, (A container, T item) -> add.accept(container, change.apply(item)));
  }

  public static <T, U, A, R> Collector<T, ?, R> flatMapping(
      Function<? super T, ? extends Stream<? extends U>> expand, Collector<? super U, A, R> next) {
    BiConsumer<A, ? super U> add = next.accumulator();
    return Recipe.feeding(
        next,
        (A container, T item) ->
            Stream.of(item).<U>flatMap(expand).forEach(part -> add.accept(container, part)));
  }

  public static <T, A, R> Collector<T, ?, R> filtering(
      Predicate<? super T> test, Collector<? super T, A, R> next) {
    BiConsumer<A, ? super T> add = next.accumulator();
    return Recipe.feeding(
        next,
        (A container, T item) -> {
          if (test.test(item)) {
            add.accept(container, item);
          }
        });
  }

  public static <T> Collector<T, ?, Long> counting() {
    return collectingAndThen(KCollectors.<T>tally(item -> 1), total -> (long) total[0]);
  }

  public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> term) {
    return collectingAndThen(KCollectors.<T>tally(term), total -> total[0]);
  }

  public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> term) {
    return collectingAndThen(KCollectors.<T>summarizingLong(term), LongSummaryStatistics::getSum);
  }

  public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> term) {
    return collectingAndThen(KCollectors.<T>sum(term), CompensatedSum::total);
  }

  public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> term) {
    return averagingDouble(term::applyAsInt);
  }

  public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> term) {
    return collectingAndThen(
        KCollectors.<T>summarizingLong(term), LongSummaryStatistics::getAverage);
  }

  public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> term) {
    return collectingAndThen(KCollectors.<T>sum(term), CompensatedSum::average);
  }

  public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(
      ToIntFunction<? super T> term) {
    return Recipe.<T, IntSummaryStatistics>plain(
        IntSummaryStatistics::new,
        (summary, item) -> summary.accept(term.applyAsInt(item)),
        IntSummaryStatistics::combine);
  }

  public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
      ToLongFunction<? super T> term) {
    return Recipe.<T, LongSummaryStatistics>plain(
        LongSummaryStatistics::new,
        (summary, item) -> summary.accept(term.applyAsLong(item)),
        LongSummaryStatistics::combine);
  }

  public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
      ToDoubleFunction<? super T> term) {
    return Recipe.<T, DoubleSummaryStatistics>plain(
        DoubleSummaryStatistics::new,
        (summary, item) -> summary.accept(term.applyAsDouble(item)),
        DoubleSummaryStatistics::combine);
  }

  public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
    return reducing(BinaryOperator.minBy(order));
  }

  public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
    return reducing(BinaryOperator.maxBy(order));
  }

  public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> join) {
    return collectingAndThen(KCollectors.<T>toList(), items -> items.stream().reduce(join));
  }

  public static <T> Collector<T, ?, T> reducing(T start, BinaryOperator<T> join) {
    return collectingAndThen(KCollectors.<T>toList(), items -> items.stream().reduce(start, join));
  }

  public static <T, U> Collector<T, ?, U> reducing(
      U start, Function<? super T, ? extends U> change, BinaryOperator<U> join) {
    return mapping(change, reducing(start, join));
  }

  public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
      Function<? super T, ? extends K> keyOf) {
    return groupingBy(keyOf, toList());
  }

  public static <T, K, A, R> Collector<T, ?, Map<K, R>> groupingBy(
      Function<? super T, ? extends K> keyOf, Collector<? super T, A, R> group) {
    return groupingBy(keyOf, HashMap::new, group);
  }

  public static <T, K, A, R, M extends Map<K, R>> Collector<T, ?, M> groupingBy(
      Function<? super T, ? extends K> keyOf, Supplier<M> make, Collector<? super T, A, R> group) {
    Function<K, A> newGroup = key -> group.supplier().get();
    Recipe<T, Map<K, A>, Map<K, A>> groups =
        Recipe.plain(
            (Supplier<Map<K, A>>) (Supplier<?>) make,
            (map, item) -> {
              K key =
                  Objects.requireNonNull(
                      keyOf.apply(item), "element cannot be mapped to a null key");
              group.accumulator().accept(map.computeIfAbsent(key, newGroup), item);
            },
            mergingWith(group.combiner()));
    return collectingAndThen(
        groups,
        map -> {
          map.replaceAll((key, container) -> (A) group.finisher().apply(container));
          return (M) map;
        });
  }

  public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(
      Predicate<? super T> test) {
    return partitioningBy(test, toList());
  }

  public static <T, A, R> Collector<T, ?, Map<Boolean, R>> partitioningBy(
      Predicate<? super T> test, Collector<? super T, A, R> part) {
    Supplier<Map<Boolean, R>> bothParts =
        () -> {
          Map<Boolean, R> parts = new HashMap<>();
          parts.put(false, (R) part.supplier().get());
          parts.put(true, (R) part.supplier().get());
          return parts;
        };
    return collectingAndThen(
        KCollectors.<T, Boolean, A, R, Map<Boolean, R>>groupingBy(test::test, bothParts, part),
        ReadOnlyMap::new);
  }

  public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
      Function<? super T, ? extends K> keyOf, Function<? super T, ? extends V> valueOf) {
    return Recipe.<T, Map<K, V>>plain(
        HashMap::new,
        (map, item) -> putNew(map, keyOf.apply(item), valueOf.apply(item)),
        (map, other) -> other.forEach((key, value) -> putNew(map, key, value)));
  }

  public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
      Function<? super T, ? extends K> keyOf,
      Function<? super T, ? extends V> valueOf,
      BinaryOperator<V> join) {
    return toMap(keyOf, valueOf, join, HashMap::new);
  }

  public static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(
      Function<? super T, ? extends K> keyOf,
      Function<? super T, ? extends V> valueOf,
      BinaryOperator<V> join,
      Supplier<M> make) {
    return Recipe.<T, M>plain(
        make,
        (map, item) -> map.merge(keyOf.apply(item), valueOf.apply(item), join),
        mergingWith(join));
  }

  public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(
      Function<? super T, ? extends K> keyOf, Function<? super T, ? extends V> valueOf) {
    return collectingAndThen(KCollectors.<T, K, V>toMap(keyOf, valueOf), Map::copyOf);
  }

  public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(
      Function<? super T, ? extends K> keyOf,
      Function<? super T, ? extends V> valueOf,
      BinaryOperator<V> join) {
    return collectingAndThen(KCollectors.<T, K, V>toMap(keyOf, valueOf, join), Map::copyOf);
  }

  public static <T, A, B, R> Collector<T, ?, R> teeing(
      Collector<? super T, ?, A> first,
      Collector<? super T, ?, B> second,
      BiFunction<? super A, ? super B, R> join) {
    return collectingAndThen(
        KCollectors.<T>toList(),
        items -> join.apply(items.stream().collect(first), items.stream().collect(second)));
  }

  private static <T> Collector<T, int[], int[]> tally(ToIntFunction<? super T> term) {
    return Recipe.plain(
        () -> new int[1],
        (total, item) -> total[0] += term.applyAsInt(item),
        (total, other) -> total[0] += other[0]);
  }

  private static <T> Collector<T, ?, CompensatedSum> sum(ToDoubleFunction<? super T> term) {
    return Recipe.<T, CompensatedSum>plain(
        CompensatedSum::new,
        (sum, item) -> sum.add(term.applyAsDouble(item)),
        CompensatedSum::addAll);
  }

  private static <K, V, M extends Map<K, V>> BiConsumer<M, M> mergingWith(BinaryOperator<V> join) {
    return (map, other) -> other.forEach((key, value) -> map.merge(key, value, join));
  }

  private static <K, V> void putNew(Map<K, V> map, K key, V value) {
    V old = map.putIfAbsent(key, Objects.requireNonNull(value));
    if (old != null) {
      throw new IllegalStateException(
          "Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
    }
  }
}
