package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.Unboxed;
import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;

/** TreeSet, as the keys of a TreeMap. It is also that map's own key set. */
@SuppressWarnings("NullAway") // Null stands for no item.
public class KTreeSet<E> extends AbstractSet<E>
    implements NavigableSet<E>, Cloneable, Serializable {
  private final NavigableMap<E, Object> map;

  /** What an added key maps to; null in a map's key set, to which nothing can be added. */
  private final Object value;

  public KTreeSet() {
    this((Comparator<E>) null);
  }

  public KTreeSet(Comparator<? super E> order) {
    this(new KTreeMap<>(order), Unboxed.of(1));
  }

  public KTreeSet(Collection<? extends E> source) {
    this();
    addAll(source);
  }

  public KTreeSet(SortedSet<E> source) {
    this(source.comparator());
    addAll(source);
  }

  @SuppressWarnings("unchecked")
  KTreeSet(NavigableMap<E, ?> map, Object value) {
    this.map = (NavigableMap<E, Object>) map;
    this.value = value;
  }

  @Override
  public boolean add(E item) {
    if (value == null) {
      throw new UnsupportedOperationException();
    }
    return map.put(item, value) == null;
  }

  @Override
  public boolean remove(Object item) {
    boolean wasThere = contains(item);
    map.remove(item);
    return wasThere;
  }

  @Override
  public Iterator<E> iterator() {
    Iterator<Map.Entry<E, Object>> entries = map.entrySet().iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return entries.hasNext();
      }

      @Override
      public E next() {
        return entries.next().getKey();
      }

      @Override
      public void remove() {
        entries.remove();
      }
    };
  }

  @Override
  public boolean contains(Object item) {
    return map.containsKey(item);
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public void clear() {
    map.clear();
  }

  @Override
  public Comparator<? super E> comparator() {
    return map.comparator();
  }

  @Override
  public E first() {
    return map.firstKey();
  }

  @Override
  public E last() {
    return map.lastKey();
  }

  @Override
  public E pollFirst() {
    return isEmpty() ? null : map.pollFirstEntry().getKey();
  }

  @Override
  public E pollLast() {
    return isEmpty() ? null : map.pollLastEntry().getKey();
  }

  @Override
  public E lower(E item) {
    return map.lowerKey(item);
  }

  @Override
  public E floor(E item) {
    return map.floorKey(item);
  }

  @Override
  public E ceiling(E item) {
    return map.ceilingKey(item);
  }

  @Override
  public E higher(E item) {
    return map.higherKey(item);
  }

  @Override
  public Iterator<E> descendingIterator() {
    return descendingSet().iterator();
  }

  @Override
  public NavigableSet<E> descendingSet() {
    return new KTreeSet<>(map.descendingMap(), value);
  }

  @Override
  public NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo) {
    return new KTreeSet<>(map.subMap(from, hasFrom, to, hasTo), value);
  }

  @Override
  public SortedSet<E> subSet(E from, E to) {
    return subSet(from, true, to, false);
  }

  @Override
  public NavigableSet<E> headSet(E to, boolean isIncluded) {
    return new KTreeSet<>(map.headMap(to, isIncluded), value);
  }

  @Override
  public SortedSet<E> headSet(E to) {
    return headSet(to, false);
  }

  @Override
  public NavigableSet<E> tailSet(E from, boolean isIncluded) {
    return new KTreeSet<>(map.tailMap(from, isIncluded), value);
  }

  @Override
  public SortedSet<E> tailSet(E from) {
    return tailSet(from, true);
  }

  @Override
  public Object clone() {
    return new KTreeSet<>(this);
  }
}
