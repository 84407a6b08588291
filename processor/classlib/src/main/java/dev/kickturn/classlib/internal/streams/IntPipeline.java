package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.collections.Unboxed.asInt;
import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of unboxed ints. */
public final class IntPipeline extends Pipeline<Object, IntStream> implements IntStream {
  @Inline
  public IntPipeline(Source<Object> source) {
    super(source);
  }

  /** A stream whose size the JDK would know beforehand. */
  public static IntStream sized(Source<Object> source) {
    IntPipeline stream = new IntPipeline(source);
    stream.counted = source;
    return stream;
  }

  @Inline
  @Override
  Pipeline<Object, IntStream> withSource(Source<Object> next) {
    return new IntPipeline(next);
  }

  @Inline
  @Override
  public IntStream filter(IntPredicate test) {
    return keeping(item -> test.test(asInt(item)));
  }

  @Override
  public IntStream takeWhile(IntPredicate test) {
    return keepingWhile(item -> test.test(asInt(item)));
  }

  @Override
  public IntStream dropWhile(IntPredicate test) {
    return droppingWhile(item -> test.test(asInt(item)));
  }

  @Inline
  @Override
  public IntStream map(IntUnaryOperator change) {
    return changing(item -> Unboxed.of(change.applyAsInt(asInt(item))));
  }

  @Inline
  @Override
  public <R> Stream<R> mapToObj(IntFunction<? extends R> change) {
    return thenAsMany(new ObjectPipeline<R>(mapped(item -> change.apply(asInt(item)))));
  }

  @Inline
  @Override
  public LongStream mapToLong(IntToLongFunction change) {
    return thenAsMany(
        new LongPipeline(mapped(item -> Unboxed.of(change.applyAsLong(asInt(item))))));
  }

  @Inline
  @Override
  public DoubleStream mapToDouble(IntToDoubleFunction change) {
    return thenAsMany(
        new DoublePipeline(mapped(item -> Unboxed.of(change.applyAsDouble(asInt(item))))));
  }

  @Override
  public LongStream asLongStream() {
    return mapToLong(value -> value);
  }

  @Override
  public DoubleStream asDoubleStream() {
    return mapToDouble(value -> value);
  }

  @Override
  public Stream<Integer> boxed() {
    return mapToObj(Integer::valueOf);
  }

  @Override
  public IntStream flatMap(IntFunction<? extends IntStream> expand) {
    return then(new IntPipeline(Sources.flatten(take(), item -> expand.apply(asInt(item)))));
  }

  @Override
  public IntStream distinct() {
    return filter(new HashSet<Integer>()::add);
  }

  @Override
  public IntStream sorted() {
    return sorting((a, b) -> Integer.compare(asInt(a), asInt(b)));
  }

  @Override
  public IntStream peek(IntConsumer action) {
    return changing(
        item -> {
          action.accept(asInt(item));
          return item;
        });
  }

  @Inline
  @Override
  public void forEach(IntConsumer action) {
    Source<Object> items = take();
    while (true) {
      Object item = items.next();
      if (isEnd(item)) {
        break;
      }
      action.accept(asInt(item));
    }
  }

  @Override
  public void forEachOrdered(IntConsumer action) {
    forEach(action);
  }

  @Override
  public int[] toArray() {
    List<Object> items = Sources.drain(take());
    int[] array = new int[items.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = asInt(items.get(i));
    }
    return array;
  }

  @Inline
  @Override
  public int reduce(int start, IntBinaryOperator join) {
    return asInt(fold(Unboxed.of(start), unboxed(join)));
  }

  @Inline
  @Override
  public OptionalInt reduce(IntBinaryOperator join) {
    return optional(fold(Source.end(), unboxed(join)));
  }

  @Override
  public <R> R collect(Supplier<R> make, ObjIntConsumer<R> add, BiConsumer<R, R> join) {
    R container = make.get();
    forEach(value -> add.accept(container, value));
    return container;
  }

  @Inline
  @Override
  public int sum() {
    Source<Object> items = take();
    int sum = 0;
    while (true) {
      Object item = items.next();
      if (isEnd(item)) {
        break;
      }
      sum += asInt(item);
    }
    return sum;
  }

  @Inline
  @Override
  public OptionalInt min() {
    return reduce(Math::min);
  }

  @Inline
  @Override
  public OptionalInt max() {
    return reduce(Math::max);
  }

  @Override
  public OptionalDouble average() {
    return asDoubleStream().average();
  }

  @Override
  public IntSummaryStatistics summaryStatistics() {
    IntSummaryStatistics summary = new IntSummaryStatistics();
    forEach(summary);
    return summary;
  }

  @Inline
  @Override
  public boolean anyMatch(IntPredicate test) {
    return !isEnd(first(item -> test.test(asInt(item))));
  }

  @Override
  public boolean allMatch(IntPredicate test) {
    return noneMatch(value -> !test.test(value));
  }

  @Override
  public boolean noneMatch(IntPredicate test) {
    return !anyMatch(test);
  }

  @Override
  public OptionalInt findFirst() {
    return optional(take().next());
  }

  @Override
  public OptionalInt findAny() {
    return findFirst();
  }

  @Override
  public PrimitiveIterator.OfInt iterator() {
    return new Cursor(take());
  }

  @Override
  public Spliterator.OfInt spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  @Inline
  private static BinaryOperator<Object> unboxed(IntBinaryOperator join) {
    return (a, b) -> Unboxed.of(join.applyAsInt(asInt(a), asInt(b)));
  }

  private static OptionalInt optional(Object item) {
    return isEnd(item) ? OptionalInt.empty() : OptionalInt.of(asInt(item));
  }

  private static final class Cursor extends Lookahead<Object> implements PrimitiveIterator.OfInt {
    Cursor(Source<Object> source) {
      super(source);
    }

    @Override
    public int nextInt() {
      return asInt(take());
    }
  }
}
