package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.collections.Unboxed.asLong;
import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of unboxed longs. */
public final class LongPipeline extends Pipeline<Object, LongStream> implements LongStream {
  @Inline
  public LongPipeline(Source<Object> source) {
    super(source);
  }

  /** A stream whose size the JDK would know beforehand. */
  public static LongStream sized(Source<Object> source) {
    LongPipeline stream = new LongPipeline(source);
    stream.counted = source;
    return stream;
  }

  @Inline
  @Override
  Pipeline<Object, LongStream> withSource(Source<Object> next) {
    return new LongPipeline(next);
  }

  @Inline
  @Override
  public LongStream filter(LongPredicate test) {
    return keeping(item -> test.test(asLong(item)));
  }

  @Override
  public LongStream takeWhile(LongPredicate test) {
    return keepingWhile(item -> test.test(asLong(item)));
  }

  @Override
  public LongStream dropWhile(LongPredicate test) {
    return droppingWhile(item -> test.test(asLong(item)));
  }

  @Inline
  @Override
  public LongStream map(LongUnaryOperator change) {
    return changing(item -> Unboxed.of(change.applyAsLong(asLong(item))));
  }

  @Inline
  @Override
  public <R> Stream<R> mapToObj(LongFunction<? extends R> change) {
    return thenAsMany(new ObjectPipeline<R>(mapped(item -> change.apply(asLong(item)))));
  }

  @Inline
  @Override
  public IntStream mapToInt(LongToIntFunction change) {
    return thenAsMany(new IntPipeline(mapped(item -> Unboxed.of(change.applyAsInt(asLong(item))))));
  }

  @Inline
  @Override
  public DoubleStream mapToDouble(LongToDoubleFunction change) {
    return thenAsMany(
        new DoublePipeline(mapped(item -> Unboxed.of(change.applyAsDouble(asLong(item))))));
  }

  @Override
  public DoubleStream asDoubleStream() {
    return mapToDouble(value -> (double) value);
  }

  @Override
  public Stream<Long> boxed() {
    return mapToObj(Long::valueOf);
  }

  @Override
  public LongStream flatMap(LongFunction<? extends LongStream> expand) {
    return then(new LongPipeline(Sources.flatten(take(), item -> expand.apply(asLong(item)))));
  }

  @Override
  public LongStream distinct() {
    return filter(new HashSet<Long>()::add);
  }

  @Override
  public LongStream sorted() {
    return sorting((a, b) -> Long.compare(asLong(a), asLong(b)));
  }

  @Override
  public LongStream peek(LongConsumer action) {
    return changing(
        item -> {
          action.accept(asLong(item));
          return item;
        });
  }

  @Inline
  @Override
  public void forEach(LongConsumer action) {
    Source<Object> items = take();
    while (true) {
      Object item = items.next();
      if (isEnd(item)) {
        break;
      }
      action.accept(asLong(item));
    }
  }

  @Override
  public void forEachOrdered(LongConsumer action) {
    forEach(action);
  }

  @Override
  public long[] toArray() {
    List<Object> items = Sources.drain(take());
    long[] array = new long[items.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = asLong(items.get(i));
    }
    return array;
  }

  @Inline
  @Override
  public long reduce(long start, LongBinaryOperator join) {
    return asLong(fold(Unboxed.of(start), unboxed(join)));
  }

  @Inline
  @Override
  public OptionalLong reduce(LongBinaryOperator join) {
    return optional(fold(Source.end(), unboxed(join)));
  }

  @Override
  public <R> R collect(Supplier<R> make, ObjLongConsumer<R> add, BiConsumer<R, R> join) {
    R container = make.get();
    forEach(value -> add.accept(container, value));
    return container;
  }

  @Inline
  @Override
  public long sum() {
    Source<Object> items = take();
    long sum = 0;
    while (true) {
      Object item = items.next();
      if (isEnd(item)) {
        break;
      }
      sum += asLong(item);
    }
    return sum;
  }

  @Inline
  @Override
  public OptionalLong min() {
    return reduce(Math::min);
  }

  @Inline
  @Override
  public OptionalLong max() {
    return reduce(Math::max);
  }

  @Override
  public OptionalDouble average() {
    LongSummaryStatistics summary = summaryStatistics();
    return summary.getCount() == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(summary.getAverage());
  }

  @Override
  public LongSummaryStatistics summaryStatistics() {
    LongSummaryStatistics summary = new LongSummaryStatistics();
    forEach(summary);
    return summary;
  }

  @Inline
  @Override
  public boolean anyMatch(LongPredicate test) {
    return !isEnd(first(item -> test.test(asLong(item))));
  }

  @Override
  public boolean allMatch(LongPredicate test) {
    return noneMatch(value -> !test.test(value));
  }

  @Override
  public boolean noneMatch(LongPredicate test) {
    return !anyMatch(test);
  }

  @Override
  public OptionalLong findFirst() {
    return optional(take().next());
  }

  @Override
  public OptionalLong findAny() {
    return findFirst();
  }

  @Override
  public PrimitiveIterator.OfLong iterator() {
    return new Cursor(take());
  }

  @Override
  public Spliterator.OfLong spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  @Inline
  private static BinaryOperator<Object> unboxed(LongBinaryOperator join) {
    return (a, b) -> Unboxed.of(join.applyAsLong(asLong(a), asLong(b)));
  }

  private static OptionalLong optional(Object item) {
    return isEnd(item) ? OptionalLong.empty() : OptionalLong.of(asLong(item));
  }

  private static final class Cursor extends Lookahead<Object> implements PrimitiveIterator.OfLong {
    Cursor(Source<Object> source) {
      super(source);
    }

    @Override
    public long nextLong() {
      return asLong(take());
    }
  }
}
