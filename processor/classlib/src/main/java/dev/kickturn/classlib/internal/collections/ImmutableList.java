package dev.kickturn.classlib.internal.collections;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;

/** What {@code List.of} gives. It owns its array. */
public final class ImmutableList<E> extends ReadOnlyList<E> {
  private final E[] items;

  private ImmutableList(E[] items) {
    this.items = items;
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <E> List<E> of(E... items) {
    for (E item : items) {
      Objects.requireNonNull(item);
    }
    return new ImmutableList<>(items);
  }

  @Override
  public E get(int index) {
    return items[index];
  }

  @Override
  public int size() {
    return items.length;
  }

  @SuppressWarnings("DoNotCallSuggester") // It overrides a method of Java 21.
  public E removeFirst() {
    throw new UnsupportedOperationException();
  }

  @SuppressWarnings("DoNotCallSuggester") // It overrides a method of Java 21.
  public E removeLast() {
    throw new UnsupportedOperationException();
  }

  public List<E> reversed() {
    return viewOf(new ReversedList<>(this));
  }

  @Override
  public boolean contains(Object item) {
    return indexOf(item) >= 0;
  }

  @Override
  public int indexOf(Object item) {
    return super.indexOf(Objects.requireNonNull(item));
  }

  @Override
  public Iterator<E> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < items.length;
      }

      @Override
      public E next() {
        if (next == items.length) {
          throw new NoSuchElementException();
        }
        return items[next++];
      }
    };
  }
}
