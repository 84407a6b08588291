package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import java.util.Comparator;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the four kinds of stream share.
 *
 * @param <T> its items
 * @param <S> its own kind of stream
 */
@SuppressWarnings("unchecked") // Each subclass is its own S.
public abstract class Pipeline<T, S> {
  private final Source<T> source;

  /** Has as many items without running the author's functions, if the JDK would know the size. */
  @Nullable Source<?> counted;

  private Pipeline<?, ?> head = this;
  private @Nullable Runnable closer;
  private boolean isUsed;
  private boolean isParallel;

  Pipeline(Source<T> source) {
    this.source = source;
  }

  abstract Pipeline<T, S> withSource(Source<T> next);

  public S limit(long most) {
    return slice(0, (double) most);
  }

  public S skip(long count) {
    return slice((double) count, Double.POSITIVE_INFINITY);
  }

  public long count() {
    Source<?> items = take();
    if (counted != null) {
      items = counted;
    }
    int count = 0;
    while (!isEnd(items.next())) {
      count++;
    }
    return count;
  }

  public boolean isParallel() {
    return head.isParallel;
  }

  public S parallel() {
    head.isParallel = true;
    return (S) this;
  }

  public S sequential() {
    head.isParallel = false;
    return (S) this;
  }

  public S unordered() {
    return (S) this;
  }

  public S onClose(Runnable action) {
    Runnable earlier = head.closer;
    head.closer =
        () -> {
          try {
            if (earlier != null) {
              earlier.run();
            }
          } finally {
            action.run();
          }
        };
    return (S) this;
  }

  public void close() {
    Runnable action = head.closer;
    head.closer = null;
    isUsed = true;
    if (action != null) {
      action.run();
    }
  }

  /** This stream and then another of its kind. */
  public S followedBy(Object other) {
    Pipeline<T, S> second = (Pipeline<T, S>) other;
    Pipeline<T, S> both = withSource(Sources.concat(take(), second.take()));
    both.closer =
        () -> {
          close();
          second.close();
        };
    return (S) both;
  }

  final Source<T> take() {
    if (isUsed) {
      throw new IllegalStateException("stream has already been operated upon or closed");
    }
    isUsed = true;
    return source;
  }

  /** Makes a stream the next stage of this one. */
  final <P extends Pipeline<?, ?>> P then(P next) {
    ((Pipeline<?, ?>) next).head = head;
    return next;
  }

  /** The same, for a stage that has as many items. */
  final <P extends Pipeline<?, ?>> P thenAsMany(P next) {
    next.counted = counted;
    return then(next);
  }

  final <R> Source<R> mapped(Function<? super T, ? extends R> change) {
    return Sources.map(take(), change);
  }

  final S keeping(Predicate<? super T> test) {
    return (S) then(withSource(take().filter(test)));
  }

  final S keepingWhile(Predicate<? super T> test) {
    return (S) then(withSource(mapped(item -> test.test(item) ? item : Source.<T>end())));
  }

  final S droppingWhile(Predicate<? super T> test) {
    boolean[] hasStarted = {false};
    return keeping(
        item -> {
          hasStarted[0] = hasStarted[0] || !test.test(item);
          return hasStarted[0];
        });
  }

  final S changing(UnaryOperator<T> change) {
    return (S) thenAsMany(withSource(mapped(change)));
  }

  final S sorting(@Nullable Comparator<? super T> order) {
    return (S) thenAsMany(withSource(Sources.sort(take(), order)));
  }

  /** The first item that passes, or the end. */
  final T first(Predicate<? super T> test) {
    return take().filter(test).next();
  }

  /**
   * Starting from the end means starting from the first item, and gives the end if there is none.
   */
  final T fold(T start, BinaryOperator<T> join) {
    Source<T> items = take();
    T result = start;
    for (T item = items.next(); !isEnd(item); item = items.next()) {
      result = isEnd(result) ? item : join.apply(result, item);
    }
    return result;
  }

  private S slice(double skipped, double most) {
    if (skipped < 0 || most < 0) {
      throw new IllegalArgumentException(String.valueOf((int) Math.min(skipped, most)));
    }
    Pipeline<T, S> next = then(withSource(Sources.slice(take(), skipped, most)));
    next.counted = counted == null ? null : Sources.slice(counted, skipped, most);
    return (S) next;
  }
}
