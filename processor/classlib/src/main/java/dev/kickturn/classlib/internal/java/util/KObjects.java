package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Callbacks;
import dev.kickturn.classlib.internal.Patch;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The JDK's messages. */
@Patch
public final class KObjects {
  private KObjects() {}

  public static boolean equals(@Nullable Object a, @Nullable Object b) {
    return a == b || (a != null && a.equals(b));
  }

  public static <T> int compare(T a, T b, Comparator<? super T> order) {
    return a == b ? 0 : order.compare(a, b);
  }

  public static <T> T requireNonNull(@Nullable T value) {
    if (value == null) {
      throw new NullPointerException();
    }
    return value;
  }

  public static <T> T requireNonNullElse(@Nullable T value, T fallback) {
    return value != null ? value : Objects.requireNonNull(fallback, "defaultObj");
  }

  public static int checkIndex(int index, int length) {
    if (index < 0 || index >= length) {
      throw new IndexOutOfBoundsException(Callbacks.outOfBounds(index, length));
    }
    return index;
  }

  public static int checkFromToIndex(int from, int to, int length) {
    if (from < 0 || from > to || to > length) {
      throw new IndexOutOfBoundsException(
          "Range [" + from + ", " + to + ") out of bounds for length " + length);
    }
    return from;
  }

  public static int checkFromIndexSize(int from, int size, int length) {
    if (from < 0 || size < 0 || length < 0 || size > length - from) {
      throw new IndexOutOfBoundsException(
          "Range [" + from + ", " + from + " + " + size + ") out of bounds for length " + length);
    }
    return from;
  }
}
