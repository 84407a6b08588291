package dev.kickturn.classlib.internal.collections;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;

/** A fixed set of one item or none, which spares a plugin the code of HashSet. */
public final class SmallSet<E> extends AbstractSet<E> {
  private final List<E> items;

  public SmallSet(List<E> items) {
    this.items = items;
  }

  @Override
  public Iterator<E> iterator() {
    return items.iterator();
  }

  @Override
  public int size() {
    return items.size();
  }
}
