package dev.kickturn.classlib.internal.collections;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Unchecked;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The one sorting algorithm, a stable merge sort, and Luau's own sort for small integers. */
@Unchecked
public final class Sorting {
  private static final int SHORT_RUN = 4;

  private Sorting() {}

  /** A null order is the natural one. */
  @SuppressWarnings("unchecked")
  public static <T> int compare(@Nullable Comparator<? super T> order, T a, T b) {
    return order == null ? ((Comparable<T>) a).compareTo(b) : order.compare(a, b);
  }

  @SuppressWarnings("unchecked")
  public static <T> void sort(T[] items, int from, int to, @Nullable Comparator<? super T> order) {
    mergeSort(items, from, to, order != null ? order : (a, b) -> ((Comparable<T>) a).compareTo(b));
  }

  private static <T> void mergeSort(T[] items, int from, int to, Comparator<? super T> order) {
    if (to - from <= SHORT_RUN) {
      for (int next = from + 1; next < to; next++) {
        T item = items[next];
        int place = next;
        while (place > from && order.compare(item, items[place - 1]) < 0) {
          place--;
        }
        // Only now, so that an order which throws loses no item.
        move(items, place, next, place + 1, items);
        items[place] = item;
      }
      return;
    }
    int middle = half(from + to);
    mergeSort(items, from, middle, order);
    mergeSort(items, middle, to, order);
    // A list that is sorted on every tick is mostly in order already.
    if (order.compare(items[middle], items[middle - 1]) >= 0) {
      return;
    }
    T[] left = slice(items, from, middle);
    int taken = 0;
    int right = middle;
    for (int place = from; place < right; place++) {
      if (right < to && order.compare(items[right], left[taken]) < 0) {
        items[place] = items[right++];
      } else {
        items[place] = left[taken++];
      }
    }
  }

  /** For an array of any primitive type that Luau's {@code <} puts in Java's order. */
  public static void sortIntegers(Object array, int from, int to) {
    Object[] part = slice(rawItems(array), from, to);
    sortNumbers(part);
    move(part, 0, to - from, from, rawItems(array));
  }

  /** For an array of floats or doubles. */
  public static void sortDoubles(Object array, int from, int to) {
    sort(
        rawItems(array),
        from,
        to,
        (a, b) -> Double.compare(Unboxed.asDouble(a), Unboxed.asDouble(b)));
  }

  public static void sortLongs(long[] array, int from, int to) {
    sort(rawItems(array), from, to, (a, b) -> Long.compare(Unboxed.asLong(a), Unboxed.asLong(b)));
  }

  @Luau("$0//2")
  private static native int half(int positive);

  @Luau("$0")
  private static native Object[] rawItems(Object array);

  /** The result is a bare table, which has no length for Java. */
  @Luau("table.move($0,$1+1,$2,1,{})")
  private static <T> T[] slice(T[] items, int from, int to) {
    return items;
  }

  @Luau("table.move($0,$1+1,$2,$3+1,$4)")
  private static native void move(Object[] source, int from, int end, int to, Object[] target);

  @Luau("table.sort($0)")
  private static native void sortNumbers(Object[] numbers);
}
