package dev.kickturn.classlib.internal.streams;

import static dev.kickturn.classlib.internal.streams.Source.end;
import static dev.kickturn.classlib.internal.streams.Source.isEnd;

import dev.kickturn.classlib.internal.Inline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where streams start, and their stages. */
public final class Sources {
  private Sources() {}

  /** Like the JDK, it looks at the collection only when the first item is wanted. */
  public static <T> Source<T> of(Iterable<? extends T> items) {
    return new Source<>() {
      private @Nullable Iterator<? extends T> iterator;

      @Override
      public T next() {
        if (iterator == null) {
          iterator = items.iterator();
        }
        return iterator.hasNext() ? iterator.next() : end();
      }
    };
  }

  public static <T> Source<T> indexed(int from, int to, IntFunction<T> itemAt) {
    return new Source<>() {
      private int index = from;

      @Override
      public T next() {
        return index < to ? itemAt.apply(index++) : end();
      }
    };
  }

  public static <T> Source<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> step) {
    return new Source<>() {
      private T item = seed;
      private boolean hasStarted;

      @Override
      public T next() {
        if (hasStarted) {
          item = step.apply(item);
        }
        hasStarted = true;
        return goesOn.test(item) ? item : end();
      }
    };
  }

  @Inline
  static <T, R> Source<R> map(Source<T> source, Function<? super T, ? extends R> change) {
    return () -> {
      T item = source.next();
      return isEnd(item) ? end() : change.apply(item);
    };
  }

  @Inline
  static <T> Source<T> filter(Source<T> source, Predicate<? super T> test) {
    if (test == null) {
      throw new NullPointerException();
    }
    return () -> {
      T item;
      do {
        item = source.next();
      } while (!isEnd(item) && !test.test(item));
      return item;
    };
  }

  /** Leaves out some items, and ends after some more. */
  static <T> Source<T> slice(Source<T> source, double skipped, double most) {
    return new Source<>() {
      private double pulled;

      @Override
      public T next() {
        while (pulled < skipped + most) {
          T item = source.next();
          if (++pulled > skipped || isEnd(item)) {
            return item;
          }
        }
        return end();
      }
    };
  }

  static <T, R> Source<R> flatten(Source<T> source, Function<? super T, ?> expand) {
    return new Source<>() {
      private @Nullable Pipeline<R, ?> stream;
      private @Nullable Source<R> inner;

      @Override
      @SuppressWarnings("unchecked")
      public R next() {
        while (true) {
          if (stream != null && inner != null) {
            R item = inner.next();
            if (!isEnd(item)) {
              return item;
            }
            stream.close();
          }
          T outer = source.next();
          if (isEnd(outer)) {
            return end();
          }
          stream = (Pipeline<R, ?>) expand.apply(outer);
          inner = stream == null ? null : stream.take();
        }
      }
    };
  }

  static <T> Source<T> concat(Source<? extends T> first, Source<? extends T> second) {
    return new Source<>() {
      private boolean firstHasEnded;

      @Override
      public T next() {
        T item = firstHasEnded ? end() : first.next();
        firstHasEnded = isEnd(item);
        return firstHasEnded ? second.next() : item;
      }
    };
  }

  static <T> Source<T> sort(Source<T> source, @Nullable Comparator<? super T> order) {
    return of(
        () -> {
          List<T> items = drain(source);
          items.sort(order);
          return items.iterator();
        });
  }

  @Inline
  static <T> List<T> drain(Source<T> source) {
    List<T> items = new ArrayList<>();
    while (true) {
      T item = source.next();
      if (isEnd(item)) {
        break;
      }
      items.add(item);
    }
    return items;
  }
}
