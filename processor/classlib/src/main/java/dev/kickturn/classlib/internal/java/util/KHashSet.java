package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.collections.Unboxed;
import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;

/** HashSet, as the keys of a HashMap. */
public class KHashSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
  /** Each value is a raw number, which only has to differ from null. */
  KHashMap<E, Object> map;

  public KHashSet() {
    map = new KHashMap<>();
  }

  public KHashSet(int capacity) {
    map = new KHashMap<>(capacity);
  }

  public KHashSet(int capacity, float loadFactor) {
    map = new KHashMap<>(capacity, loadFactor);
  }

  public KHashSet(Collection<? extends E> source) {
    this(Math.max(source.size() * 4 / 3 + 1, 16));
    addAll(source);
  }

  KHashSet(KHashMap<E, Object> map) {
    this.map = map;
  }

  public static <E> KHashSet<E> newHashSet(int count) {
    return new KHashSet<>(KHashMap.capacityFor(count));
  }

  @Override
  public boolean add(E item) {
    return map.put(item, Unboxed.of(1)) == null;
  }

  @Override
  public boolean contains(Object item) {
    return map.find(item) != null;
  }

  @Override
  public boolean remove(Object item) {
    return map.delete(map.find(item));
  }

  @Override
  public void clear() {
    map.clear();
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public Iterator<E> iterator() {
    return map.keySet().iterator();
  }

  @Override
  @SuppressWarnings("unchecked")
  public Object clone() {
    KHashSet<E> copy = shallowCopy();
    copy.map = (KHashMap<E, Object>) map.clone();
    return copy;
  }

  @Luau("cloneObject($0)")
  private KHashSet<E> shallowCopy() {
    return this;
  }
}
