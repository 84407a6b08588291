package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.Sorting;
import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A binary heap that breaks ties as the JDK's does, so equal items leave in the same order. */
public class KPriorityQueue<E> extends AbstractQueue<E> implements Serializable {
  private final ArrayList<E> heap = new ArrayList<>();
  private final @Nullable Comparator<? super E> order;

  public KPriorityQueue() {
    order = null;
  }

  public KPriorityQueue(int capacity) {
    this(capacity, null);
  }

  public KPriorityQueue(@Nullable Comparator<? super E> order) {
    this.order = order;
  }

  public KPriorityQueue(int capacity, @Nullable Comparator<? super E> order) {
    if (capacity < 1) {
      throw new IllegalArgumentException();
    }
    this.order = order;
  }

  @SuppressWarnings("unchecked")
  public KPriorityQueue(Collection<? extends E> source) {
    order =
        source instanceof SortedSet<?>
            ? ((SortedSet<E>) source).comparator()
            : source instanceof KPriorityQueue<?> ? ((KPriorityQueue<E>) source).order : null;
    for (E item : source) {
      heap.add(Objects.requireNonNull(item));
    }
    restoreOrder();
  }

  public KPriorityQueue(KPriorityQueue<? extends E> source) {
    this((Collection<? extends E>) source);
  }

  public KPriorityQueue(SortedSet<? extends E> source) {
    this((Collection<? extends E>) source);
  }

  public @Nullable Comparator<? super E> comparator() {
    return order;
  }

  @Override
  public int size() {
    return heap.size();
  }

  @Override
  public boolean offer(E item) {
    heap.add(Objects.requireNonNull(item));
    raise(heap.size() - 1, item);
    return true;
  }

  @Override
  public @Nullable E peek() {
    return heap.isEmpty() ? null : heap.get(0);
  }

  @Override
  public @Nullable E poll() {
    E first = peek();
    if (first != null) {
      removeAt(0);
    }
    return first;
  }

  @Override
  public boolean remove(Object item) {
    int index = heap.indexOf(item);
    if (index >= 0) {
      removeAt(index);
    }
    return index >= 0;
  }

  @Override
  public boolean removeIf(Predicate<? super E> test) {
    boolean changed = heap.removeIf(test);
    restoreOrder();
    return changed;
  }

  @Override
  public boolean removeAll(Collection<?> items) {
    return removeIf(items::contains);
  }

  @Override
  public boolean retainAll(Collection<?> items) {
    return removeIf(item -> !items.contains(item));
  }

  @Override
  public void clear() {
    heap.clear();
  }

  /** It walks a copy, since a removal moves other items about. */
  @Override
  public Iterator<E> iterator() {
    Iterator<E> items = new ArrayList<>(heap).iterator();
    return new Iterator<>() {
      private int expectedSize = heap.size();
      private @Nullable E last;

      @Override
      public boolean hasNext() {
        return items.hasNext();
      }

      @Override
      public E next() {
        if (heap.size() != expectedSize) {
          throw new ConcurrentModificationException();
        }
        E item = items.next();
        last = item;
        return item;
      }

      @Override
      public void remove() {
        items.remove();
        int index = 0;
        while (heap.get(index) != last) {
          index++;
        }
        removeAt(index);
        expectedSize--;
      }
    };
  }

  private void removeAt(int index) {
    E last = heap.remove(heap.size() - 1);
    if (index < heap.size() && lower(index, last) == index) {
      raise(index, last);
    }
  }

  private void restoreOrder() {
    for (int index = heap.size() / 2 - 1; index >= 0; index--) {
      lower(index, heap.get(index));
    }
  }

  private void raise(int index, E item) {
    while (index > 0 && Sorting.compare(order, item, heap.get((index - 1) / 2)) < 0) {
      heap.set(index, heap.get((index - 1) / 2));
      index = (index - 1) / 2;
    }
    heap.set(index, item);
  }

  /** Returns where the item ends up. */
  private int lower(int index, E item) {
    for (int child = 2 * index + 1; child < heap.size(); child = 2 * index + 1) {
      if (child + 1 < heap.size()
          && Sorting.compare(order, heap.get(child), heap.get(child + 1)) > 0) {
        child++;
      }
      if (Sorting.compare(order, item, heap.get(child)) <= 0) {
        break;
      }
      heap.set(index, heap.get(child));
      index = child;
    }
    heap.set(index, item);
    return index;
  }
}
