package dev.kickturn.classlib.internal.collections;

import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The many names that Deque has for six operations. */
public interface TwoEnds<E> extends Deque<E> {

  @Override
  default void push(E item) {
    addFirst(item);
  }

  @Override
  default boolean offerFirst(E item) {
    addFirst(item);
    return true;
  }

  @Override
  default boolean offerLast(E item) {
    return add(item);
  }

  @Override
  default boolean offer(E item) {
    return add(item);
  }

  @Override
  default E element() {
    return getFirst();
  }

  @Override
  default @Nullable E peekFirst() {
    return isEmpty() ? null : getFirst();
  }

  @Override
  default @Nullable E peekLast() {
    return isEmpty() ? null : getLast();
  }

  @Override
  default @Nullable E peek() {
    return peekFirst();
  }

  @Override
  default E remove() {
    return removeFirst();
  }

  @Override
  default E pop() {
    return removeFirst();
  }

  @Override
  default @Nullable E pollFirst() {
    return isEmpty() ? null : removeFirst();
  }

  @Override
  default @Nullable E pollLast() {
    return isEmpty() ? null : removeLast();
  }

  @Override
  default @Nullable E poll() {
    return pollFirst();
  }

  @Override
  default boolean removeFirstOccurrence(Object item) {
    return remove(item);
  }

  @Override
  default boolean removeLastOccurrence(Object item) {
    for (Iterator<E> items = descendingIterator(); items.hasNext(); ) {
      if (Objects.equals(item, items.next())) {
        items.remove();
        return true;
      }
    }
    return false;
  }
}
