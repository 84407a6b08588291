package dev.kickturn.classlib.internal.collections;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows a map, and refuses every change. */
public class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
  private final Map<K, V> map;

  public ReadOnlyMap(Map<K, V> map) {
    this.map = Objects.requireNonNull(map);
  }

  /** What {@code Map.of} gives for keys and values in turn. It refuses even to look for null. */
  @SuppressWarnings("unchecked")
  public static <K, V> Map<K, V> immutable(Object... pairs) {
    Map<K, V> map = new HashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      K key = (K) Objects.requireNonNull(pairs[i]);
      if (map.put(key, (V) Objects.requireNonNull(pairs[i + 1])) != null) {
        throw new IllegalArgumentException("duplicate key: " + key);
      }
    }
    return new ReadOnlyMap<>(map) {
      @Override
      public @Nullable V get(Object key) {
        return map.get(Objects.requireNonNull(key));
      }

      @Override
      public boolean containsKey(Object key) {
        return get(key) != null;
      }
    };
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public @Nullable V get(Object key) {
    return map.get(key);
  }

  @Override
  public boolean containsKey(Object key) {
    return map.containsKey(key);
  }

  @Override
  public Set<K> keySet() {
    return new ReadOnlySet<>(map.keySet());
  }

  @Override
  public Collection<V> values() {
    return new ReadOnlyCollection<>(map.values());
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return new ReadOnlySet<>(map.entrySet()) {
      @Override
      public Iterator<Entry<K, V>> iterator() {
        Iterator<Entry<K, V>> entries = map.entrySet().iterator();
        return new Iterator<>() {
          @Override
          public boolean hasNext() {
            return entries.hasNext();
          }

          @Override
          public Entry<K, V> next() {
            return new SimpleImmutableEntry<>(entries.next());
          }
        };
      }
    };
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V putIfAbsent(K key, V value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V remove(Object key) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean remove(Object key, Object value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V replace(K key, V value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean replace(K key, V old, V value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
    throw new UnsupportedOperationException();
  }
}
