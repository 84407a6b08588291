package dev.kickturn.classlib.internal.collections;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Predicate;

/** Shows a collection, and refuses every change. */
public class ReadOnlyCollection<E> extends AbstractCollection<E> {
  final Collection<? extends E> items;

  public ReadOnlyCollection(Collection<? extends E> items) {
    this.items = Objects.requireNonNull(items);
  }

  static <E> Iterator<E> iteratorOver(Collection<? extends E> items) {
    Iterator<? extends E> inner = items.iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return inner.hasNext();
      }

      @Override
      public E next() {
        return inner.next();
      }

      @Override
      public void remove() {
        throw new UnsupportedOperationException();
      }
    };
  }

  @Override
  public Iterator<E> iterator() {
    return iteratorOver(items);
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public boolean contains(Object item) {
    return items.contains(item);
  }

  @Override
  public boolean addAll(Collection<? extends E> items) {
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
  public void clear() {
    throw new UnsupportedOperationException();
  }
}
