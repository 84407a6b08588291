package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.classlib.internal.collections.Ranges;
import dev.kickturn.classlib.internal.collections.ReversedList;
import dev.kickturn.classlib.internal.collections.SequencedViews;
import dev.kickturn.classlib.internal.collections.TwoEnds;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * LinkedList on a Luau table whose first key slides, so both ends and any index are quick. A change
 * in the middle moves the items after it.
 */
@Unchecked
@SuppressWarnings("NullAway") // Null clears a slot, and stands for no item.
public class KLinkedList<E> extends AbstractList<E>
    implements TwoEnds<E>,
        KSequencedCollection<E>,
        SequencedViews.OfList,
        SequencedViews.OfDeque,
        Cloneable,
        Serializable {
  private E[] items = newItems();
  private int head;
  private int size;

  public KLinkedList() {}

  public KLinkedList(Collection<? extends E> source) {
    addAll(source);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public E get(int index) {
    return items[slotOf(index)];
  }

  @Override
  public E set(int index, E item) {
    E old = get(index);
    items[head + index] = item;
    return old;
  }

  @Override
  public void add(int index, E item) {
    Ranges.checkPosition(index, size);
    if (index == 0) {
      head--;
    } else {
      move(items, head + index, head + size, head + index + 1);
    }
    items[head + index] = item;
    size++;
    modCount++;
  }

  /** The slot after the last item is nil, so moving it down clears the last one. */
  @Override
  public E remove(int index) {
    E old = set(index, null);
    if (index == 0) {
      head++;
    } else {
      move(items, head + index + 1, head + size + 1, head + index);
    }
    size--;
    modCount++;
    return old;
  }

  @Override
  public boolean addAll(Collection<? extends E> source) {
    return addAll(size(), source);
  }

  @Override
  public void addFirst(E item) {
    add(0, item);
  }

  @Override
  public void addLast(E item) {
    add(size(), item);
  }

  @Override
  public E getFirst() {
    checkNotEmpty();
    return get(0);
  }

  @Override
  public E getLast() {
    checkNotEmpty();
    return get(size() - 1);
  }

  @Override
  public E removeFirst() {
    checkNotEmpty();
    return remove(0);
  }

  @Override
  public E removeLast() {
    checkNotEmpty();
    return remove(size() - 1);
  }

  @Override
  public Iterator<E> descendingIterator() {
    return ReversedList.backwards(this);
  }

  @Override
  public KLinkedList<E> reversed() {
    return new Reversed<>(this);
  }

  @Override
  public Object clone() {
    return new KLinkedList<>(this);
  }

  private int slotOf(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
    return head + index;
  }

  private void checkNotEmpty() {
    if (size() == 0) {
      throw new NoSuchElementException();
    }
  }

  @SuppressWarnings("unchecked")
  private static <E> E[] newItems() {
    return (E[]) new Object[0];
  }

  @Luau("table.move($0,$1+1,$2,$3+1)")
  private static native void move(Object[] items, int from, int end, int to);

  /** All else that a linked list does is built on these. */
  private static final class Reversed<E> extends KLinkedList<E> {
    private final KLinkedList<E> list;

    Reversed(KLinkedList<E> list) {
      this.list = list;
    }

    @Override
    public int size() {
      return list.size();
    }

    @Override
    public E get(int index) {
      return list.get(size() - 1 - index);
    }

    @Override
    public E set(int index, E item) {
      return list.set(size() - 1 - index, item);
    }

    @Override
    public void add(int index, E item) {
      list.add(size() - index, item);
    }

    @Override
    public E remove(int index) {
      return list.remove(size() - 1 - index);
    }

    @Override
    public KLinkedList<E> reversed() {
      return list;
    }
  }
}
