package dev.kickturn.classlib.internal.collections;

import dev.kickturn.classlib.internal.java.util.KSequencedCollection;
import dev.kickturn.classlib.internal.java.util.KSequencedMap;
import dev.kickturn.classlib.internal.java.util.KSequencedSet;
import dev.kickturn.internal.link.Entry;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collections that know their reverse, as Java 21's do. */
public final class SequencedViews {
  private SequencedViews() {}

  /** Makes javac write the method by which Java 21's List is reversed. */
  public interface OfList {
    List<?> reversed();
  }

  /** Makes javac write the method by which Java 21's Deque is reversed. */
  public interface OfDeque {
    Deque<?> reversed();
  }

  public static <E> KSequencedSet<E> set(Set<E> items, Supplier<KSequencedSet<E>> reverse) {
    return new Items<>(items, reverse);
  }

  public static <E> KSequencedCollection<E> collection(
      Collection<E> items, Supplier<KSequencedCollection<E>> reverse) {
    class View extends AbstractCollection<E> implements KSequencedCollection<E> {
      @Override
      public Iterator<E> iterator() {
        return items.iterator();
      }

      @Override
      public int size() {
        return items.size();
      }

      @Override
      public KSequencedCollection<E> reversed() {
        return reverse.get();
      }
    }
    return new View();
  }

  /** The set from its other end, in which the keys are its items in that order. */
  public static <E> KSequencedSet<E> reverseOf(KSequencedSet<E> set, Set<E> keys) {
    return new Items<>(keys, () -> set) {
      @Override
      public boolean add(E item) {
        return set.add(item);
      }

      @Override
      public void addFirst(E item) {
        set.addLast(item);
      }

      @Override
      public void addLast(E item) {
        set.addFirst(item);
      }
    };
  }

  /** Its keys, as a set to which more can be added. */
  public static <E> KSequencedSet<E> keysOf(KSequencedMap<E, Boolean> map) {
    return new Items<>(map.keySet(), () -> keysOf(map.reversed())) {
      @Override
      public boolean add(E item) {
        return map.put(item, true) == null;
      }

      @Override
      public void addFirst(E item) {
        map.putFirst(item, true);
      }

      @Override
      public void addLast(E item) {
        map.putLast(item, true);
      }
    };
  }

  /** The map from its other end. */
  public static <K, V> KSequencedMap<K, V> reverseOf(
      KSequencedMap<K, V> map, Iterable<Map.Entry<K, V>> backwards) {
    return new ReversedMap<>(map, backwards);
  }

  private static class Items<E> extends AbstractSet<E> implements KSequencedSet<E> {
    private final Set<E> items;
    private final Supplier<KSequencedSet<E>> reverse;

    Items(Set<E> items, Supplier<KSequencedSet<E>> reverse) {
      this.items = items;
      this.reverse = reverse;
    }

    @Override
    public Iterator<E> iterator() {
      return items.iterator();
    }

    @Override
    public int size() {
      return items.size();
    }

    @Override
    public boolean contains(Object item) {
      return items.contains(item);
    }

    @Override
    public KSequencedSet<E> reversed() {
      return reverse.get();
    }
  }

  private static final class ReversedMap<K, V> extends AbstractMap<K, V>
      implements KSequencedMap<K, V> {
    private final KSequencedMap<K, V> map;
    private final Iterable<Entry<K, V>> backwards;

    ReversedMap(KSequencedMap<K, V> map, Iterable<Entry<K, V>> backwards) {
      this.map = map;
      this.backwards = backwards;
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public Iterator<Entry<K, V>> iterator() {
          return backwards.iterator();
        }

        @Override
        public int size() {
          return map.size();
        }
      };
    }

    @Override
    public boolean containsKey(Object key) {
      return map.containsKey(key);
    }

    @Override
    public @Nullable V get(Object key) {
      return map.get(key);
    }

    @Override
    public @Nullable V put(K key, V value) {
      return map.put(key, value);
    }

    @Override
    public @Nullable V remove(Object key) {
      return map.remove(key);
    }

    @Override
    public @Nullable V putFirst(K key, V value) {
      return map.putLast(key, value);
    }

    @Override
    public @Nullable V putLast(K key, V value) {
      return map.putFirst(key, value);
    }

    @Override
    public KSequencedMap<K, V> reversed() {
      return map;
    }
  }
}
