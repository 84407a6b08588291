package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.Ranges;
import dev.kickturn.classlib.internal.collections.Sorting;
import dev.kickturn.classlib.internal.collections.Unboxed;
import dev.kickturn.classlib.internal.streams.DoublePipeline;
import dev.kickturn.classlib.internal.streams.IntPipeline;
import dev.kickturn.classlib.internal.streams.LongPipeline;
import dev.kickturn.classlib.internal.streams.ObjectPipeline;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorting and streams on the overlay's own code, and the comparisons that TeaVM lacks. */
@Patch
public final class KArrays {
  private KArrays() {}

  public static void sort(int[] items) {
    Sorting.sortIntegers(items, 0, items.length);
  }

  public static void sort(int[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortIntegers(items, from, to);
  }

  public static void sort(long[] items) {
    Sorting.sortLongs(items, 0, items.length);
  }

  public static void sort(long[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortLongs(items, from, to);
  }

  public static void sort(double[] items) {
    Sorting.sortDoubles(items, 0, items.length);
  }

  public static void sort(double[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortDoubles(items, from, to);
  }

  public static void sort(float[] items) {
    Sorting.sortDoubles(items, 0, items.length);
  }

  public static void sort(float[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortDoubles(items, from, to);
  }

  public static void sort(char[] items) {
    Sorting.sortIntegers(items, 0, items.length);
  }

  public static void sort(char[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortIntegers(items, from, to);
  }

  public static void sort(short[] items) {
    Sorting.sortIntegers(items, 0, items.length);
  }

  public static void sort(short[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortIntegers(items, from, to);
  }

  public static void sort(byte[] items) {
    Sorting.sortIntegers(items, 0, items.length);
  }

  public static void sort(byte[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sortIntegers(items, from, to);
  }

  public static void sort(Object[] items) {
    sort(items, null);
  }

  public static void sort(Object[] items, int from, int to) {
    sort(items, from, to, null);
  }

  public static <T> void sort(T[] items, @Nullable Comparator<? super T> order) {
    Sorting.sort(items, 0, items.length, order);
  }

  public static <T> void sort(T[] items, int from, int to, @Nullable Comparator<? super T> order) {
    Ranges.checkSubArray(from, to, items.length);
    Sorting.sort(items, from, to, order);
  }

  public static void fill(int[] items, int from, int to, int value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(long[] items, int from, int to, long value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(double[] items, int from, int to, double value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(float[] items, int from, int to, float value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(char[] items, int from, int to, char value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(short[] items, int from, int to, short value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(byte[] items, int from, int to, byte value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(boolean[] items, int from, int to, boolean value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static void fill(Object[] items, int from, int to, Object value) {
    Ranges.checkSubArray(from, to, items.length);
    for (int i = from; i < to; i++) {
      items[i] = value;
    }
  }

  public static <T> Stream<T> stream(T[] items) {
    return ObjectPipeline.sized(Sources.indexed(0, items.length, index -> items[index]));
  }

  public static <T> Stream<T> stream(T[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    return stream(items).limit(to).skip(from);
  }

  public static IntStream stream(int[] items) {
    return IntPipeline.sized(Sources.indexed(0, items.length, index -> Unboxed.of(items[index])));
  }

  public static IntStream stream(int[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    return stream(items).limit(to).skip(from);
  }

  public static LongStream stream(long[] items) {
    return LongPipeline.sized(Sources.indexed(0, items.length, index -> Unboxed.of(items[index])));
  }

  public static LongStream stream(long[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    return stream(items).limit(to).skip(from);
  }

  public static DoubleStream stream(double[] items) {
    return DoublePipeline.sized(
        Sources.indexed(0, items.length, index -> Unboxed.of(items[index])));
  }

  public static DoubleStream stream(double[] items, int from, int to) {
    Ranges.checkSubArray(from, to, items.length);
    return stream(items).limit(to).skip(from);
  }

  public static <T> Spliterator<T> spliterator(T[] items) {
    return Arrays.asList(items).spliterator();
  }

  public static int compare(int[] a, int[] b) {
    int index = Arrays.mismatch(a, b);
    return index < 0 || index == Math.min(a.length, b.length)
        ? a.length - b.length
        : Integer.compare(a[index], b[index]);
  }

  public static int compare(long[] a, long[] b) {
    int index = Arrays.mismatch(a, b);
    return index < 0 || index == Math.min(a.length, b.length)
        ? a.length - b.length
        : Long.compare(a[index], b[index]);
  }

  public static int compare(double[] a, double[] b) {
    int index = Arrays.mismatch(a, b);
    return index < 0 || index == Math.min(a.length, b.length)
        ? a.length - b.length
        : Double.compare(a[index], b[index]);
  }

  public static int compare(float[] a, float[] b) {
    int index = Arrays.mismatch(a, b);
    return index < 0 || index == Math.min(a.length, b.length)
        ? a.length - b.length
        : Float.compare(a[index], b[index]);
  }

  public static int compare(char[] a, char[] b) {
    int index = Arrays.mismatch(a, b);
    return index < 0 || index == Math.min(a.length, b.length)
        ? a.length - b.length
        : Character.compare(a[index], b[index]);
  }

  public static int compare(byte[] a, byte[] b) {
    int index = Arrays.mismatch(a, b);
    return index < 0 || index == Math.min(a.length, b.length)
        ? a.length - b.length
        : Byte.compare(a[index], b[index]);
  }

  public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
    return compare(a, b, Comparator.nullsFirst(Comparator.<T>naturalOrder()));
  }

  public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
    for (int i = 0; i < a.length && i < b.length; i++) {
      int result = Objects.compare(a[i], b[i], order);
      if (result != 0) {
        return result;
      }
    }
    return a.length - b.length;
  }
}
