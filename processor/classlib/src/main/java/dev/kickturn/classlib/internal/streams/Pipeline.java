package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import dev.kickturn.classlib.internal.Inline;
import java.util.Comparator;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the four kinds of stream share. The common stages and ends are inlined, so that a chain of
 * them becomes one loop in the author's method. For that, each such loop calls next in one place.
 *
 * @param <T> its items
 * @param <S> its own kind of stream
 */
@SuppressWarnings("unchecked") // Each subclass is its own S.
public abstract class Pipeline<T, S> {
  private final Source<T> source;

  /** Has as many items without running the author's functions, if the JDK would know the size. */
  @Nullable Source<?> counted;

  private Whole whole = new Whole();
  private boolean isUsed;

  /** What all stages of one stream share. */
  private static final class Whole {
    @Nullable Runnable closer;
    boolean isParallel;
  }

  @Inline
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

  @Inline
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
    return whole.isParallel;
  }

  public S parallel() {
    whole.isParallel = true;
    return (S) this;
  }

  public S sequential() {
    whole.isParallel = false;
    return (S) this;
  }

  public S unordered() {
    return (S) this;
  }

  public S onClose(Runnable action) {
    Runnable earlier = whole.closer;
    whole.closer =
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
    Runnable action = whole.closer;
    whole.closer = null;
    isUsed = true;
    if (action != null) {
      action.run();
    }
  }

  /** This stream and then another of its kind. */
  public S followedBy(Object other) {
    Pipeline<T, S> second = (Pipeline<T, S>) other;
    Pipeline<T, S> both = withSource(Sources.concat(take(), second.take()));
    both.whole.closer =
        () -> {
          close();
          second.close();
        };
    return (S) both;
  }

  @Inline
  final Source<T> take() {
    if (isUsed) {
      throw used();
    }
    isUsed = true;
    return source;
  }

  /** Makes a stream the next stage of this one. */
  @Inline
  final <P extends Pipeline<?, ?>> P then(P next) {
    ((Pipeline<?, ?>) next).whole = whole;
    return next;
  }

  /** The same, for a stage that has as many items. */
  @Inline
  final <P extends Pipeline<?, ?>> P thenAsMany(P next) {
    next.counted = counted;
    return then(next);
  }

  @Inline
  final <R> Source<R> mapped(Function<? super T, ? extends R> change) {
    return Sources.map(take(), change);
  }

  @Inline
  final S keeping(Predicate<? super T> test) {
    return (S) then(withSource(Sources.filter(take(), test)));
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

  @Inline
  final S changing(UnaryOperator<T> change) {
    return (S) thenAsMany(withSource(mapped(change)));
  }

  final S sorting(@Nullable Comparator<? super T> order) {
    return (S) thenAsMany(withSource(Sources.sort(take(), order)));
  }

  /** The first item that passes, or the end. */
  @Inline
  final T first(Predicate<? super T> test) {
    return Sources.filter(take(), test).next();
  }

  /**
   * Starting from the end means starting from the first item, and gives the end if there is none.
   */
  @Inline
  final T fold(T start, BinaryOperator<T> join) {
    Source<T> items = take();
    T result = start;
    while (true) {
      T item = items.next();
      if (isEnd(item)) {
        break;
      }
      result = isEnd(result) ? item : join.apply(result, item);
    }
    return result;
  }

  private static RuntimeException used() {
    return new IllegalStateException("stream has already been operated upon or closed");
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
