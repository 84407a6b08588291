package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.collections.Unboxed.asDouble;
import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.collections.CompensatedSum;
import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of unboxed doubles. */
public final class DoublePipeline extends Pipeline<Object, DoubleStream> implements DoubleStream {
  @Inline
  public DoublePipeline(Source<Object> source) {
    super(source);
  }

  /** A stream whose size the JDK would know beforehand. */
  public static DoubleStream sized(Source<Object> source) {
    DoublePipeline stream = new DoublePipeline(source);
    stream.counted = source;
    return stream;
  }

  @Inline
  @Override
  Pipeline<Object, DoubleStream> withSource(Source<Object> next) {
    return new DoublePipeline(next);
  }

  @Inline
  @Override
  public DoubleStream filter(DoublePredicate test) {
    return keeping(item -> test.test(asDouble(item)));
  }

  @Override
  public DoubleStream takeWhile(DoublePredicate test) {
    return keepingWhile(item -> test.test(asDouble(item)));
  }

  @Override
  public DoubleStream dropWhile(DoublePredicate test) {
    return droppingWhile(item -> test.test(asDouble(item)));
  }

  @Inline
  @Override
  public DoubleStream map(DoubleUnaryOperator change) {
    return changing(item -> Unboxed.of(change.applyAsDouble(asDouble(item))));
  }

  @Inline
  @Override
  public <R> Stream<R> mapToObj(DoubleFunction<? extends R> change) {
    return thenAsMany(new ObjectPipeline<R>(mapped(item -> change.apply(asDouble(item)))));
  }

  @Inline
  @Override
  public IntStream mapToInt(DoubleToIntFunction change) {
    return thenAsMany(
        new IntPipeline(mapped(item -> Unboxed.of(change.applyAsInt(asDouble(item))))));
  }

  @Inline
  @Override
  public LongStream mapToLong(DoubleToLongFunction change) {
    return thenAsMany(
        new LongPipeline(mapped(item -> Unboxed.of(change.applyAsLong(asDouble(item))))));
  }

  @Override
  public Stream<Double> boxed() {
    return mapToObj(Double::valueOf);
  }

  @Override
  public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> expand) {
    return then(new DoublePipeline(Sources.flatten(take(), item -> expand.apply(asDouble(item)))));
  }

  @Override
  public DoubleStream distinct() {
    return filter(new HashSet<Double>()::add);
  }

  @Override
  public DoubleStream sorted() {
    return sorting((a, b) -> Double.compare(asDouble(a), asDouble(b)));
  }

  @Override
  public DoubleStream peek(DoubleConsumer action) {
    return changing(
        item -> {
          action.accept(asDouble(item));
          return item;
        });
  }

  @Inline
  @Override
  public void forEach(DoubleConsumer action) {
    Source<Object> items = take();
    while (true) {
      Object item = items.next();
      if (isEnd(item)) {
        break;
      }
      action.accept(asDouble(item));
    }
  }

  @Override
  public void forEachOrdered(DoubleConsumer action) {
    forEach(action);
  }

  @Override
  public double[] toArray() {
    List<Object> items = Sources.drain(take());
    double[] array = new double[items.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = asDouble(items.get(i));
    }
    return array;
  }

  @Inline
  @Override
  public double reduce(double start, DoubleBinaryOperator join) {
    return asDouble(fold(Unboxed.of(start), unboxed(join)));
  }

  @Inline
  @Override
  public OptionalDouble reduce(DoubleBinaryOperator join) {
    return optional(fold(Source.end(), unboxed(join)));
  }

  @Override
  public <R> R collect(Supplier<R> make, ObjDoubleConsumer<R> add, BiConsumer<R, R> join) {
    R container = make.get();
    forEach(value -> add.accept(container, value));
    return container;
  }

  @Inline
  @Override
  public double sum() {
    return addUp().total();
  }

  @Inline
  @Override
  public OptionalDouble min() {
    return reduce(Math::min);
  }

  @Inline
  @Override
  public OptionalDouble max() {
    return reduce(Math::max);
  }

  @Override
  public OptionalDouble average() {
    CompensatedSum sum = addUp();
    return sum.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(sum.average());
  }

  @Override
  public DoubleSummaryStatistics summaryStatistics() {
    DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
    forEach(summary);
    return summary;
  }

  @Inline
  @Override
  public boolean anyMatch(DoublePredicate test) {
    return !isEnd(first(item -> test.test(asDouble(item))));
  }

  @Override
  public boolean allMatch(DoublePredicate test) {
    return noneMatch(value -> !test.test(value));
  }

  @Override
  public boolean noneMatch(DoublePredicate test) {
    return !anyMatch(test);
  }

  @Override
  public OptionalDouble findFirst() {
    return optional(take().next());
  }

  @Override
  public OptionalDouble findAny() {
    return findFirst();
  }

  @Override
  public PrimitiveIterator.OfDouble iterator() {
    return new Cursor(take());
  }

  @Override
  public Spliterator.OfDouble spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  private CompensatedSum addUp() {
    CompensatedSum sum = new CompensatedSum();
    forEach(sum::add);
    return sum;
  }

  @Inline
  private static BinaryOperator<Object> unboxed(DoubleBinaryOperator join) {
    return (a, b) -> Unboxed.of(join.applyAsDouble(asDouble(a), asDouble(b)));
  }

  private static OptionalDouble optional(Object item) {
    return isEnd(item) ? OptionalDouble.empty() : OptionalDouble.of(asDouble(item));
  }

  private static final class Cursor extends Lookahead<Object>
      implements PrimitiveIterator.OfDouble {
    Cursor(Source<Object> source) {
      super(source);
    }

    @Override
    public double nextDouble() {
      return asDouble(take());
    }
  }
}
