package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.Sorting;
import dev.kickturn.classlib.internal.collections.TreeList;
import dev.kickturn.internal.link.Entry;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;

/**
 * TreeMap on a sorted {@link TreeList}. A view is another of these on the same list, with bounds
 * and a direction.
 */
@SuppressWarnings("NullAway") // Keys and values may be null.
public class KTreeMap<K, V> extends AbstractMap<K, V>
    implements NavigableMap<K, V>, Cloneable, Serializable {
  private TreeList<Entry<K, V>> entries = new TreeList<>();
  private Comparator<? super K> order;
  private Bound<K> low;
  private Bound<K> high;
  private boolean descends;

  private record Bound<K>(K key, boolean isIncluded) {}

  public KTreeMap() {}

  public KTreeMap(Comparator<? super K> order) {
    this.order = order;
  }

  public KTreeMap(Map<? extends K, ? extends V> source) {
    putAll(source);
  }

  public KTreeMap(SortedMap<K, ? extends V> source) {
    order = source.comparator();
    putAll(source);
  }

  @Override
  public Comparator<? super K> comparator() {
    return descends ? Collections.reverseOrder(order) : order;
  }

  @Override
  public int size() {
    return Math.max(0, end() - start());
  }

  @Override
  public boolean containsKey(Object key) {
    return indexOf(key) >= 0;
  }

  @Override
  public V get(Object key) {
    int index = indexOf(key);
    return index < 0 ? null : entries.get(index).getValue();
  }

  @Override
  public V put(K key, V value) {
    if (!allows(key, true)) {
      throw new IllegalArgumentException("key out of range");
    }
    int index = countBelow(key, false);
    if (index < entries.size() && compare(key, entries.get(index).getKey()) == 0) {
      return entries.get(index).setValue(value);
    }
    // The first key is compared with itself, so that one that cannot be compared fails now.
    if (entries.isEmpty()) {
      compare(key, key);
    }
    entries.add(index, new SimpleEntry<>(key, value));
    return null;
  }

  @Override
  public V remove(Object key) {
    int index = indexOf(key);
    return index < 0 ? null : entries.remove(index).getValue();
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return KTreeMap.this.size();
      }

      @Override
      public Iterator<Entry<K, V>> iterator() {
        return new Cursor();
      }
    };
  }

  @Override
  public void clear() {
    int start = start();
    for (int index = end() - 1; index >= start; index--) {
      entries.remove(index);
    }
  }

  @Override
  public Set<K> keySet() {
    return navigableKeySet();
  }

  @Override
  public NavigableSet<K> navigableKeySet() {
    return new KTreeSet<>(this, null);
  }

  @Override
  public NavigableSet<K> descendingKeySet() {
    return descendingMap().navigableKeySet();
  }

  @Override
  public Entry<K, V> firstEntry() {
    return snapshot(descends ? end() - 1 : start());
  }

  @Override
  public Entry<K, V> lastEntry() {
    return snapshot(descends ? start() : end() - 1);
  }

  @Override
  public K firstKey() {
    return keyOf(firstEntry());
  }

  @Override
  public K lastKey() {
    return keyOf(lastEntry());
  }

  @Override
  public Entry<K, V> pollFirstEntry() {
    return removed(firstEntry());
  }

  @Override
  public Entry<K, V> pollLastEntry() {
    return removed(lastEntry());
  }

  @Override
  public Entry<K, V> lowerEntry(K key) {
    return nearest(key, false, false);
  }

  @Override
  public K lowerKey(K key) {
    return keyOrNull(lowerEntry(key));
  }

  @Override
  public Entry<K, V> floorEntry(K key) {
    return nearest(key, false, true);
  }

  @Override
  public K floorKey(K key) {
    return keyOrNull(floorEntry(key));
  }

  @Override
  public Entry<K, V> ceilingEntry(K key) {
    return nearest(key, true, true);
  }

  @Override
  public K ceilingKey(K key) {
    return keyOrNull(ceilingEntry(key));
  }

  @Override
  public Entry<K, V> higherEntry(K key) {
    return nearest(key, true, false);
  }

  @Override
  public K higherKey(K key) {
    return keyOrNull(higherEntry(key));
  }

  @Override
  public NavigableMap<K, V> descendingMap() {
    KTreeMap<K, V> view = view();
    view.descends = !descends;
    return view;
  }

  @Override
  public NavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo) {
    if ((descends ? compare(to, from) : compare(from, to)) > 0) {
      throw new IllegalArgumentException("fromKey > toKey");
    }
    return narrow(narrow(view(), from, hasFrom, descends), to, hasTo, !descends);
  }

  @Override
  public SortedMap<K, V> subMap(K from, K to) {
    return subMap(from, true, to, false);
  }

  @Override
  public NavigableMap<K, V> headMap(K to, boolean isIncluded) {
    return narrow(view(), to, isIncluded, !descends);
  }

  @Override
  public SortedMap<K, V> headMap(K to) {
    return headMap(to, false);
  }

  @Override
  public NavigableMap<K, V> tailMap(K from, boolean isIncluded) {
    return narrow(view(), from, isIncluded, descends);
  }

  @Override
  public SortedMap<K, V> tailMap(K from) {
    return tailMap(from, true);
  }

  @Override
  public Object clone() {
    return new KTreeMap<>(this);
  }

  private int compare(K a, K b) {
    return Sorting.compare(order, a, b);
  }

  /** How many of the whole list's keys are less than this one, or also equal to it. */
  private int countBelow(K key, boolean orEqual) {
    int least = orEqual ? 0 : 1;
    return entries.countLeading(entry -> compare(key, entry.getKey()) >= least);
  }

  private int start() {
    return low == null ? 0 : countBelow(low.key, !low.isIncluded);
  }

  private int end() {
    return high == null ? entries.size() : countBelow(high.key, high.isIncluded);
  }

  @SuppressWarnings("unchecked")
  private int indexOf(Object wanted) {
    K key = (K) (order == null ? Objects.requireNonNull(wanted) : wanted);
    int index = countBelow(key, false);
    return shows(index) && compare(key, entries.get(index).getKey()) == 0 ? index : -1;
  }

  private boolean shows(int index) {
    return index >= start() && index < end();
  }

  /** A key that is not itself included may lie on a bound that is not. */
  private boolean allows(K key, boolean isIncluded) {
    return (low == null || compare(key, low.key) >= (low.isIncluded || !isIncluded ? 0 : 1))
        && (high == null || compare(high.key, key) >= (high.isIncluded || !isIncluded ? 0 : 1));
  }

  private Entry<K, V> nearest(K key, boolean isAfter, boolean orEqual) {
    return snapshot(
        isAfter == descends
            ? Math.min(countBelow(key, orEqual), end()) - 1
            : Math.max(countBelow(key, !orEqual), start()));
  }

  private Entry<K, V> snapshot(int index) {
    return shows(index) ? new SimpleImmutableEntry<>(entries.get(index)) : null;
  }

  private Entry<K, V> removed(Entry<K, V> entry) {
    if (entry != null) {
      remove(entry.getKey());
    }
    return entry;
  }

  private KTreeMap<K, V> view() {
    KTreeMap<K, V> view = new KTreeMap<>(order);
    view.entries = entries;
    view.low = low;
    view.high = high;
    view.descends = descends;
    return view;
  }

  private KTreeMap<K, V> narrow(KTreeMap<K, V> view, K key, boolean isIncluded, boolean isHigh) {
    if (!allows(key, isIncluded)) {
      throw new IllegalArgumentException((isHigh == descends ? "from" : "to") + "Key out of range");
    }
    if (isHigh) {
      view.high = new Bound<>(key, isIncluded);
    } else {
      view.low = new Bound<>(key, isIncluded);
    }
    return view;
  }

  private static <K> K keyOrNull(Entry<K, ?> entry) {
    return entry == null ? null : entry.getKey();
  }

  private static <K> K keyOf(Entry<K, ?> entry) {
    if (entry == null) {
      throw new NoSuchElementException();
    }
    return entry.getKey();
  }

  private final class Cursor implements Iterator<Entry<K, V>> {
    private final ListIterator<Entry<K, V>> place =
        entries.listIterator(descends ? end() : start());
    private int remaining = size();

    @Override
    public boolean hasNext() {
      return remaining > 0;
    }

    @Override
    public Entry<K, V> next() {
      if (remaining == 0) {
        throw new NoSuchElementException();
      }
      remaining--;
      return descends ? place.previous() : place.next();
    }

    @Override
    public void remove() {
      place.remove();
    }
  }
}
