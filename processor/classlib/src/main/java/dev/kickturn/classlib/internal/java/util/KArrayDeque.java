package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.classlib.internal.collections.TwoEnds;
import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;

/** ArrayDeque on a Luau table whose keys slide. As in the JDK, the ends may change under a loop. */
@Unchecked
@SuppressWarnings("NullAway") // Null clears a slot.
public class KArrayDeque<E> extends AbstractCollection<E>
    implements TwoEnds<E>, Cloneable, Serializable {
  @SuppressWarnings("unchecked")
  private final E[] items = (E[]) new Object[0];

  private int head;
  private int tail;

  public KArrayDeque() {}

  public KArrayDeque(int capacity) {}

  public KArrayDeque(Collection<? extends E> source) {
    addAll(source);
  }

  @Override
  public int size() {
    return tail - head;
  }

  @Override
  public boolean add(E item) {
    addLast(item);
    return true;
  }

  @Override
  public void addFirst(E item) {
    Objects.requireNonNull(item);
    items[--head] = item;
  }

  @Override
  public void addLast(E item) {
    Objects.requireNonNull(item);
    items[tail++] = item;
  }

  @Override
  public E getFirst() {
    return itemAt(head);
  }

  @Override
  public E getLast() {
    return itemAt(tail - 1);
  }

  @Override
  public E removeFirst() {
    E item = getFirst();
    items[head++] = null;
    return item;
  }

  @Override
  public E removeLast() {
    E item = getLast();
    items[--tail] = null;
    return item;
  }

  @Override
  public void clear() {
    while (head < tail) {
      items[--tail] = null;
    }
  }

  @Override
  public Iterator<E> iterator() {
    return new Cursor(head, 1);
  }

  @Override
  public Iterator<E> descendingIterator() {
    return new Cursor(tail - 1, -1);
  }

  @Override
  public KArrayDeque<E> clone() {
    return new KArrayDeque<>(this);
  }

  private E itemAt(int slot) {
    if (head == tail) {
      throw new NoSuchElementException();
    }
    return items[slot];
  }

  @Luau("table.move($0,$1+1,$2,$3+1)")
  private static native void move(Object[] items, int from, int end, int to);

  @Unchecked
  private final class Cursor implements Iterator<E> {
    private final int step;
    private int slot;
    private int remaining = size();
    private boolean canRemove;

    Cursor(int slot, int step) {
      this.slot = slot;
      this.step = step;
    }

    @Override
    public boolean hasNext() {
      return remaining > 0;
    }

    @Override
    public E next() {
      E item = items[slot];
      if (remaining == 0 || item == null) {
        throw remaining == 0 ? new NoSuchElementException() : new ConcurrentModificationException();
      }
      slot += step;
      remaining--;
      canRemove = true;
      return item;
    }

    @Override
    public void remove() {
      if (!canRemove) {
        throw new IllegalStateException();
      }
      int last = slot - step;
      move(items, last + 1, tail + 1, last);
      tail--;
      slot = Math.min(slot, last);
      canRemove = false;
    }
  }
}
