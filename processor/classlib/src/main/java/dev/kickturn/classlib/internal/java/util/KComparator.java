package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Keeps comparators apart from Collections and its constants, and lets null mean "all equal". */
@Patch
public interface KComparator {
  static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
    return (a, b) -> b.compareTo(a);
  }

  static <T> Comparator<T> nullsFirst(@Nullable Comparator<? super T> order) {
    return withNulls(-1, order);
  }

  static <T> Comparator<T> nullsLast(@Nullable Comparator<? super T> order) {
    return withNulls(1, order);
  }

  private static <T> Comparator<T> withNulls(int side, @Nullable Comparator<? super T> order) {
    return (a, b) -> {
      if (a == null || b == null) {
        return a == b ? 0 : a == null ? side : -side;
      }
      return order == null ? 0 : order.compare(a, b);
    };
  }
}
