package dev.kickturn.classlib.internal.streams;

import dev.kickturn.classlib.internal.Luau;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Gives a stream's items one by one. It is not asked again once it has given the end. */
public interface Source<T> {
  T next();

  /** The items that pass. This source is not used again. */
  default Source<T> filter(Predicate<? super T> test) {
    return () -> {
      T item;
      do {
        item = next();
      } while (!isEnd(item) && !test.test(item));
      return item;
    };
  }

  /**
   * Adds up an int for each item that is left. A source that can do so in its own loop saves the
   * calls of next.
   */
  default int sum(ToIntFunction<? super T> term) {
    int sum = 0;
    for (T item = next(); !isEnd(item); item = next()) {
      sum += term.applyAsInt(item);
    }
    return sum;
  }

  /** No Java value is Luau's false, and null may be an item. */
  @Luau("false")
  @SuppressWarnings({"TypeParameterUnusedInFormals", "NullAway"})
  static <T> T end() {
    return null;
  }

  @Luau("$0==false")
  static boolean isEnd(@Nullable Object item) {
    return item == null;
  }
}
