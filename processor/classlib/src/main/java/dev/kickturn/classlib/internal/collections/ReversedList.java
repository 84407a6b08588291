package dev.kickturn.classlib.internal.collections;

import java.util.AbstractList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A list from its other end. It leaves changes in bulk to the list, whose iterator may refuse. */
public final class ReversedList<E> extends AbstractList<E> {
  private final List<E> list;

  public ReversedList(List<E> list) {
    this.list = list;
  }

  public static <E> Iterator<E> backwards(List<E> list) {
    ListIterator<E> cursor = list.listIterator(list.size());
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return cursor.hasPrevious();
      }

      @Override
      public E next() {
        return cursor.previous();
      }

      @Override
      public void remove() {
        cursor.remove();
      }
    };
  }

  public List<E> reversed() {
    return list;
  }

  @Override
  public int size() {
    return list.size();
  }

  @Override
  public Iterator<E> iterator() {
    return backwards(list);
  }

  @Override
  public E get(int index) {
    return list.get(mirrored(index));
  }

  @Override
  public E set(int index, E item) {
    return list.set(mirrored(index), item);
  }

  @Override
  public void add(int index, E item) {
    Ranges.checkPosition(index, size());
    list.add(size() - index, item);
  }

  @Override
  public E remove(int index) {
    return list.remove(mirrored(index));
  }

  @Override
  public boolean remove(Object item) {
    int index = list.lastIndexOf(item);
    if (index >= 0) {
      list.remove(index);
    }
    return index >= 0;
  }

  @Override
  public boolean removeIf(Predicate<? super E> test) {
    return list.removeIf(test);
  }

  @Override
  public void replaceAll(UnaryOperator<E> change) {
    list.replaceAll(change);
  }

  @Override
  public void sort(@Nullable Comparator<? super E> order) {
    list.sort(Collections.reverseOrder(order));
  }

  @Override
  public void clear() {
    list.clear();
  }

  private int mirrored(int index) {
    return size() - 1 - Objects.checkIndex(index, size());
  }
}
