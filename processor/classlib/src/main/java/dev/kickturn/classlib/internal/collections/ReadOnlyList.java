package dev.kickturn.classlib.internal.collections;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A list that refuses every change, even one that would change nothing. */
public abstract class ReadOnlyList<E> extends AbstractList<E> implements RandomAccess {
  /** Shows a list that others may still change. */
  public static <E> List<E> viewOf(List<? extends E> list) {
    Objects.requireNonNull(list);
    return new ReadOnlyList<>() {
      @Override
      public E get(int index) {
        return list.get(index);
      }

      @Override
      public int size() {
        return list.size();
      }

      @Override
      public Iterator<E> iterator() {
        return ReadOnlyCollection.iteratorOver(list);
      }
    };
  }

  @Override
  public List<E> subList(int from, int to) {
    return viewOf(super.subList(from, to));
  }

  @Override
  public boolean add(E item) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addAll(Collection<? extends E> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addAll(int index, Collection<? extends E> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean remove(Object item) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeAll(Collection<?> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean retainAll(Collection<?> items) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeIf(Predicate<? super E> test) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void replaceAll(UnaryOperator<E> change) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void sort(@Nullable Comparator<? super E> order) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void clear() {
    throw new UnsupportedOperationException();
  }
}
