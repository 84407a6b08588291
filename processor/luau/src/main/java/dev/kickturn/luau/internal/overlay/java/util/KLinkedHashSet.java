package dev.kickturn.luau.internal.overlay.java.util;

import java.util.Collection;

/** LinkedHashSet, as the keys of a LinkedHashMap. */
public class KLinkedHashSet<E> extends KHashSet<E> {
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
}
