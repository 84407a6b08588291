package dev.kickturn.classlib.internal.streams;

import dev.kickturn.classlib.internal.Luau;
import org.jspecify.annotations.Nullable;

/** Gives a stream's items one by one. It is not asked again once it has given the end. */
public interface Source<T> {
  T next();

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
