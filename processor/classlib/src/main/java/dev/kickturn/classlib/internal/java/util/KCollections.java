package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.Copies;
import dev.kickturn.classlib.internal.collections.ReadOnlyCollection;
import dev.kickturn.classlib.internal.collections.ReadOnlyList;
import dev.kickturn.classlib.internal.collections.ReadOnlyMap;
import dev.kickturn.classlib.internal.collections.ReadOnlySet;
import dev.kickturn.classlib.internal.collections.SequencedViews;
import dev.kickturn.classlib.internal.collections.SmallMap;
import dev.kickturn.classlib.internal.collections.SmallSet;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The fixed and read-only collections, and the algorithms in which TeaVM's library differs. */
@Patch
@SuppressWarnings({"unchecked", "NullAway"}) // An empty list has no item to give.
public final class KCollections {
  public static final List<?> EMPTY_LIST = new Copies<>(null, 0);
  public static final Set<?> EMPTY_SET = new SmallSet<>(EMPTY_LIST);
  public static final Map<?, ?> EMPTY_MAP = new SmallMap<>(Collections.emptySet());

  private KCollections() {}

  public static <T> Iterator<T> emptyIterator() {
    return Collections.<T>emptyList().iterator();
  }

  public static <T> ListIterator<T> emptyListIterator() {
    return Collections.<T>emptyList().listIterator();
  }

  public static <T> List<T> singletonList(T item) {
    return new Copies<>(item, 1);
  }

  public static <T> Set<T> singleton(T item) {
    return new SmallSet<>(singletonList(item));
  }

  public static <K, V> Map<K, V> singletonMap(K key, V value) {
    return new SmallMap<>(singleton(new AbstractMap.SimpleImmutableEntry<>(key, value)));
  }

  public static <T> List<T> nCopies(int count, T item) {
    if (count < 0) {
      throw new IllegalArgumentException("List length = " + count);
    }
    return new Copies<>(item, count);
  }

  public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
    return new ReadOnlyCollection<>(items);
  }

  public static <T> List<T> unmodifiableList(List<? extends T> list) {
    return ReadOnlyList.viewOf(list);
  }

  public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
    return new ReadOnlySet<>(set);
  }

  public static <K, V> Map<K, V> unmodifiableMap(Map<K, V> map) {
    return new ReadOnlyMap<>(map);
  }

  public static <T> KSequencedSet<T> newSequencedSetFromMap(KSequencedMap<T, Boolean> map) {
    if (!map.isEmpty()) {
      throw new IllegalArgumentException("Map is non-empty");
    }
    return SequencedViews.keysOf(map);
  }

  public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
    return set;
  }

  public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> set) {
    return set;
  }

  public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
    return map;
  }

  public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> map) {
    return map;
  }

  public static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
    return Comparator.reverseOrder();
  }

  public static <T> Comparator<T> reverseOrder(@Nullable Comparator<T> order) {
    return order == null ? (Comparator<T>) Comparator.reverseOrder() : order.reversed();
  }

  public static <T> void sort(List<T> list) {
    list.sort(null);
  }

  public static <T> void sort(List<T> list, Comparator<? super T> order) {
    list.sort(order);
  }

  public static <T> void reverse(List<T> list) {
    for (int low = 0, high = list.size() - 1; low < high; low++, high--) {
      Collections.swap(list, low, high);
    }
  }

  public static <T> void rotate(List<T> list, int distance) {
    List<T> before = new ArrayList<>(list);
    int size = before.size();
    for (int i = 0; i < size; i++) {
      list.set((i + size + distance % size) % size, before.get(i));
    }
  }

  public static void shuffle(List<?> list, Random random) {
    for (int count = list.size(); count > 1; count--) {
      Collections.swap(list, count - 1, random.nextInt(count));
    }
  }

  @SafeVarargs
  public static <T> boolean addAll(Collection<? super T> target, T... items) {
    boolean changed = false;
    for (T item : items) {
      changed |= target.add(item);
    }
    return changed;
  }
}
