package dev.kickturn.classlib.internal.collections;

import java.util.AbstractList;
import java.util.List;

/** Another list's items, with all that {@link AbstractList} adds to them. */
public final class ListView<E> extends AbstractList<E> {
  private final List<E> items;

  public ListView(List<E> items) {
    this.items = items;
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public E get(int index) {
    return items.get(index);
  }

  @Override
  public E set(int index, E item) {
    return items.set(index, item);
  }

  @Override
  public void add(int index, E item) {
    items.add(index, item);
  }

  @Override
  public E remove(int index) {
    return items.remove(index);
  }
}
