package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.Ranges;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** AbstractList, whose iterators and sub-lists notice changes just when the JDK's do. */
public abstract class KAbstractList<E> extends AbstractCollection<E> implements List<E> {
  protected int modCount;

  protected KAbstractList() {}

  @Override
  public boolean add(E item) {
    add(size(), item);
    return true;
  }

  @Override
  public void add(int index, E item) {
    throw new UnsupportedOperationException();
  }

  @Override
  public E set(int index, E item) {
    throw new UnsupportedOperationException();
  }

  @Override
  public E remove(int index) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addAll(int index, Collection<? extends E> source) {
    Ranges.checkPosition(index, size());
    List<E> added = new ArrayList<>(source);
    for (E item : added) {
      add(index++, item);
    }
    return !added.isEmpty();
  }

  @Override
  public int indexOf(Object wanted) {
    int index = 0;
    for (E item : this) {
      if (Objects.equals(wanted, item)) {
        return index;
      }
      index++;
    }
    return -1;
  }

  @Override
  public int lastIndexOf(Object wanted) {
    for (ListIterator<E> items = listIterator(size()); items.hasPrevious(); ) {
      if (Objects.equals(wanted, items.previous())) {
        return items.nextIndex();
      }
    }
    return -1;
  }

  @Override
  public void clear() {
    removeRange(0, size());
  }

  protected void removeRange(int from, int to) {
    for (int index = to - 1; index >= from; index--) {
      remove(index);
    }
  }

  @Override
  public Iterator<E> iterator() {
    return new Cursor(0);
  }

  @Override
  public ListIterator<E> listIterator() {
    return listIterator(0);
  }

  @Override
  public ListIterator<E> listIterator(int index) {
    Ranges.checkPosition(index, size());
    return new Cursor(index);
  }

  @Override
  public List<E> subList(int from, int to) {
    Ranges.checkSubList(from, to, size());
    return new Part<>(this, from, to - from);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof List<?> list) || list.size() != size()) {
      return false;
    }
    Iterator<?> theirs = list.iterator();
    for (E item : this) {
      if (!Objects.equals(item, theirs.next())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = 1;
    for (E item : this) {
      hash = 31 * hash + Objects.hashCode(item);
    }
    return hash;
  }

  private void checkUnchanged(int expectedChanges) {
    if (modCount != expectedChanges) {
      throw new ConcurrentModificationException();
    }
  }

  private final class Cursor implements ListIterator<E> {
    private int next;
    private int last = -1;
    private int expectedChanges = modCount;

    Cursor(int next) {
      this.next = next;
    }

    @Override
    public boolean hasNext() {
      return next != size();
    }

    @Override
    public boolean hasPrevious() {
      return next != 0;
    }

    @Override
    public int nextIndex() {
      return next;
    }

    @Override
    public int previousIndex() {
      return next - 1;
    }

    @Override
    public E next() {
      E item = visit(next);
      next++;
      return item;
    }

    @Override
    public E previous() {
      E item = visit(next - 1);
      next--;
      return item;
    }

    @Override
    public void remove() {
      KAbstractList.this.remove(lastVisited());
      moveAfterChange(last);
    }

    @Override
    public void set(E item) {
      KAbstractList.this.set(lastVisited(), item);
    }

    @Override
    public void add(E item) {
      checkUnchanged(expectedChanges);
      KAbstractList.this.add(next, item);
      moveAfterChange(next + 1);
    }

    private E visit(int index) {
      checkUnchanged(expectedChanges);
      if (index < 0 || index >= size()) {
        throw new NoSuchElementException();
      }
      last = index;
      return get(index);
    }

    private int lastVisited() {
      if (last < 0) {
        throw new IllegalStateException();
      }
      checkUnchanged(expectedChanges);
      return last;
    }

    private void moveAfterChange(int index) {
      next = index;
      last = -1;
      expectedChanges = modCount;
    }
  }

  private static final class Part<E> extends KAbstractList<E> implements RandomAccess {
    private final KAbstractList<E> whole;
    private final int offset;
    private int size;

    Part(KAbstractList<E> whole, int offset, int size) {
      this.whole = whole;
      this.offset = offset;
      this.size = size;
      modCount = whole.modCount;
    }

    @Override
    public int size() {
      whole.checkUnchanged(modCount);
      return size;
    }

    @Override
    public E get(int index) {
      return whole.get(offset + Objects.checkIndex(index, size()));
    }

    @Override
    public E set(int index, E item) {
      return whole.set(offset + Objects.checkIndex(index, size()), item);
    }

    @Override
    public void add(int index, E item) {
      Ranges.checkPosition(index, size());
      whole.add(offset + index, item);
      size++;
      modCount = whole.modCount;
    }

    @Override
    public E remove(int index) {
      E old = whole.remove(offset + Objects.checkIndex(index, size()));
      size--;
      modCount = whole.modCount;
      return old;
    }
  }
}
