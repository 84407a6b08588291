package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.ArrayList;
import java.util.Collection;

/** Gives the reverse of a deque the text of a collection, and adds at its own end. */
@Patch
public abstract class KReversedDeque<E> implements Collection<E> {
  @Override
  public boolean addAll(Collection<? extends E> items) {
    new ArrayList<E>(items).forEach(this::add);
    return !items.isEmpty();
  }

  @Override
  public String toString() {
    return new ArrayList<>(this).toString();
  }
}
