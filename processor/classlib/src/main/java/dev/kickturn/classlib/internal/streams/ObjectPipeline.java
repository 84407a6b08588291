package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.collections.ReadOnlyList;
import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of objects. */
public final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
  @Inline
  public ObjectPipeline(Source<T> source) {
    super(source);
  }

  /** A stream whose size the JDK would know beforehand. */
  @Inline
  public static <T> Stream<T> sized(Source<T> source) {
    ObjectPipeline<T> stream = new ObjectPipeline<>(source);
    stream.counted = source;
    return stream;
  }

  @Inline
  @Override
  Pipeline<T, Stream<T>> withSource(Source<T> next) {
    return new ObjectPipeline<>(next);
  }

  @Inline
  @Override
  public Stream<T> filter(Predicate<? super T> test) {
    return keeping(test);
  }

  @Override
  public Stream<T> takeWhile(Predicate<? super T> test) {
    return keepingWhile(test);
  }

  @Override
  public Stream<T> dropWhile(Predicate<? super T> test) {
    return droppingWhile(test);
  }

  @Inline
  @Override
  public <R> Stream<R> map(Function<? super T, ? extends R> change) {
    return thenAsMany(new ObjectPipeline<R>(mapped(change)));
  }

  @Override
  public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand) {
    return then(new ObjectPipeline<R>(Sources.flatten(take(), expand)));
  }

  @Inline
  @Override
  public IntStream mapToInt(ToIntFunction<? super T> change) {
    return thenAsMany(new IntPipeline(mapped(item -> Unboxed.of(change.applyAsInt(item)))));
  }

  @Override
  public IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand) {
    return then(new IntPipeline(Sources.flatten(take(), expand)));
  }

  @Inline
  @Override
  public LongStream mapToLong(ToLongFunction<? super T> change) {
    return thenAsMany(new LongPipeline(mapped(item -> Unboxed.of(change.applyAsLong(item)))));
  }

  @Override
  public LongStream flatMapToLong(Function<? super T, ? extends LongStream> expand) {
    return then(new LongPipeline(Sources.flatten(take(), expand)));
  }

  @Inline
  @Override
  public DoubleStream mapToDouble(ToDoubleFunction<? super T> change) {
    return thenAsMany(new DoublePipeline(mapped(item -> Unboxed.of(change.applyAsDouble(item)))));
  }

  @Override
  public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> expand) {
    return then(new DoublePipeline(Sources.flatten(take(), expand)));
  }

  @Override
  public Stream<T> distinct() {
    return keeping(new HashSet<T>()::add);
  }

  @Override
  public Stream<T> sorted() {
    return sorting(null);
  }

  @Override
  public Stream<T> sorted(Comparator<? super T> order) {
    return sorting(Objects.requireNonNull(order));
  }

  @Override
  public Stream<T> peek(Consumer<? super T> action) {
    return changing(
        item -> {
          action.accept(item);
          return item;
        });
  }

  @Inline
  @Override
  public void forEach(Consumer<? super T> action) {
    Source<T> items = take();
    while (true) {
      T item = items.next();
      if (isEnd(item)) {
        break;
      }
      action.accept(item);
    }
  }

  @Override
  public void forEachOrdered(Consumer<? super T> action) {
    forEach(action);
  }

  @Inline
  @Override
  public List<T> toList() {
    return ReadOnlyList.viewOf(Sources.drain(take()));
  }

  @Override
  public Object[] toArray() {
    return Sources.drain(take()).toArray();
  }

  @Override
  public <A> A[] toArray(IntFunction<A[]> make) {
    List<T> items = Sources.drain(take());
    return items.toArray(make.apply(items.size()));
  }

  @Inline
  @Override
  public T reduce(T start, BinaryOperator<T> join) {
    return fold(start, join);
  }

  @Inline
  @Override
  public Optional<T> reduce(BinaryOperator<T> join) {
    return optional(fold(Source.end(), join));
  }

  @Inline
  @Override
  public <U> U reduce(U start, BiFunction<U, ? super T, U> add, BinaryOperator<U> join) {
    Source<T> items = take();
    U result = start;
    while (true) {
      T item = items.next();
      if (isEnd(item)) {
        break;
      }
      result = add.apply(result, item);
    }
    return result;
  }

  @Override
  public <R> R collect(Supplier<R> make, BiConsumer<R, ? super T> add, BiConsumer<R, R> join) {
    return gather(make.get(), add);
  }

  @Override
  public <R, A> R collect(Collector<? super T, A, R> collector) {
    return collector.finisher().apply(gather(collector.supplier().get(), collector.accumulator()));
  }

  @Inline
  @Override
  public Optional<T> min(Comparator<? super T> order) {
    return reduce(BinaryOperator.minBy(order));
  }

  @Inline
  @Override
  public Optional<T> max(Comparator<? super T> order) {
    return reduce(BinaryOperator.maxBy(order));
  }

  @Inline
  @Override
  public boolean anyMatch(Predicate<? super T> test) {
    return !isEnd(first(test));
  }

  @Override
  public boolean allMatch(Predicate<? super T> test) {
    return noneMatch(item -> !test.test(item));
  }

  @Override
  public boolean noneMatch(Predicate<? super T> test) {
    return !anyMatch(test);
  }

  @Override
  public Optional<T> findFirst() {
    return optional(take().next());
  }

  @Override
  public Optional<T> findAny() {
    return findFirst();
  }

  @Override
  public Iterator<T> iterator() {
    return new Cursor<>(take());
  }

  @Override
  public Spliterator<T> spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  @Inline
  private <A> A gather(A container, BiConsumer<A, ? super T> add) {
    Source<T> items = take();
    while (true) {
      T item = items.next();
      if (isEnd(item)) {
        break;
      }
      add.accept(container, item);
    }
    return container;
  }

  private static <T> Optional<T> optional(T item) {
    return isEnd(item) ? Optional.empty() : Optional.of(item);
  }

  private static final class Cursor<T> extends Lookahead<T> implements Iterator<T> {
    Cursor(Source<T> source) {
      super(source);
    }

    @Override
    public T next() {
      return take();
    }
  }
}
