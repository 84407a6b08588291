package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.ImmutableList;
import dev.kickturn.classlib.internal.collections.ReversedList;
import dev.kickturn.classlib.internal.collections.Sorting;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import org.jspecify.annotations.Nullable;

/** The immutable lists, and sorting. */
@Patch
@SuppressWarnings("unchecked") // The arrays are of Object, and stay inside.
public interface KList<E> extends Collection<E> {
  ListIterator<E> listIterator();

  default void sort(@Nullable Comparator<? super E> order) {
    E[] items = (E[]) toArray();
    Sorting.sort(items, 0, items.length, order);
    ListIterator<E> places = listIterator();
    for (E item : items) {
      places.next();
      places.set(item);
    }
  }

  default List<E> reversed() {
    return new ReversedList<>((List<E>) this);
  }

  static <E> List<E> of() {
    return ImmutableList.of();
  }

  static <E> List<E> of(E a) {
    return ImmutableList.of(a);
  }

  static <E> List<E> of(E a, E b) {
    return ImmutableList.of(a, b);
  }

  static <E> List<E> of(E a, E b, E c) {
    return ImmutableList.of(a, b, c);
  }

  static <E> List<E> of(E a, E b, E c, E d) {
    return ImmutableList.of(a, b, c, d);
  }

  static <E> List<E> of(E a, E b, E c, E d, E e) {
    return ImmutableList.of(a, b, c, d, e);
  }

  static <E> List<E> of(E a, E b, E c, E d, E e, E f) {
    return ImmutableList.of(a, b, c, d, e, f);
  }

  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) {
    return ImmutableList.of(a, b, c, d, e, f, g);
  }

  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
    return ImmutableList.of(a, b, c, d, e, f, g, h);
  }

  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return ImmutableList.of(a, b, c, d, e, f, g, h, i);
  }

  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return ImmutableList.of(a, b, c, d, e, f, g, h, i, j);
  }

  static <E> List<E> of(E[] items) {
    return ImmutableList.of(items.clone());
  }

  static <E> List<E> copyOf(Collection<E> items) {
    return items instanceof ImmutableList<E> list ? list : ImmutableList.of((E[]) items.toArray());
  }
}
