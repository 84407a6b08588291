package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.SequencedViews;
import dev.kickturn.classlib.internal.collections.Unboxed;
import java.util.Collection;

/** LinkedHashSet, as the keys of a LinkedHashMap. */
public class KLinkedHashSet<E> extends KHashSet<E> implements KSequencedSet<E> {
  public KLinkedHashSet() {
    super(new KLinkedHashMap<>());
  }

  public KLinkedHashSet(int capacity) {
    super(new KLinkedHashMap<>(capacity));
  }

  public KLinkedHashSet(int capacity, float loadFactor) {
    super(new KLinkedHashMap<>(capacity, loadFactor));
  }

  public KLinkedHashSet(Collection<? extends E> source) {
    this();
    addAll(source);
  }

  public static <E> KLinkedHashSet<E> newLinkedHashSet(int count) {
    return new KLinkedHashSet<>(KHashMap.capacityFor(count));
  }

  @Override
  public void addFirst(E item) {
    linked().putFirst(item, Unboxed.of(1));
  }

  @Override
  public void addLast(E item) {
    linked().putLast(item, Unboxed.of(1));
  }

  @Override
  public KSequencedSet<E> reversed() {
    return SequencedViews.reverseOf(this, linked().reversed().keySet());
  }

  private KLinkedHashMap<E, Object> linked() {
    return (KLinkedHashMap<E, Object>) map;
  }
}
