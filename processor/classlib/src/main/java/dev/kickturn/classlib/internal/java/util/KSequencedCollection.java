package dev.kickturn.classlib.internal.java.util;

import java.util.Collection;
import java.util.Iterator;

/** Java 21's interface, which the overlay cannot otherwise name. */
public interface KSequencedCollection<E> extends Collection<E> {
  KSequencedCollection<E> reversed();

  default void addFirst(E item) {
    throw new UnsupportedOperationException();
  }

  default void addLast(E item) {
    throw new UnsupportedOperationException();
  }

  default E getFirst() {
    return iterator().next();
  }

  default E getLast() {
    return reversed().getFirst();
  }

  default E removeFirst() {
    Iterator<E> items = iterator();
    E first = items.next();
    items.remove();
    return first;
  }

  default E removeLast() {
    return reversed().removeFirst();
  }
}
