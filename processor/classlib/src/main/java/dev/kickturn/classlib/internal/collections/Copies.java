package dev.kickturn.classlib.internal.collections;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** One item, some number of times. Unlike a read-only list, it allows what changes nothing. */
public final class Copies<E> extends AbstractList<E> implements RandomAccess {
  private final E item;
  private final int count;

  public Copies(E item, int count) {
    this.item = item;
    this.count = count;
  }

  @Override
  public E get(int index) {
    Objects.checkIndex(index, count);
    return item;
  }

  @Override
  public int size() {
    return count;
  }

  @Override
  public void sort(@Nullable Comparator<? super E> order) {}
}
