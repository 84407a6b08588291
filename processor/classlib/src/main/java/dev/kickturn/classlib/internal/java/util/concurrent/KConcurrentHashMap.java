package dev.kickturn.classlib.internal.java.util.concurrent;

import dev.kickturn.classlib.internal.collections.HashViews;
import dev.kickturn.classlib.internal.java.util.KHashMap;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A HashMap that refuses null, and may be changed while it is iterated. */
public class KConcurrentHashMap<K, V> extends KHashMap<K, V> implements ConcurrentMap<K, V> {
  /** The keys, to which one can add if there is a value to give them. */
  public static class KeySetView<K, V> extends HashViews.Keys<K> {
    private final KConcurrentHashMap<K, V> map;
    private final @Nullable V value;

    KeySetView(KConcurrentHashMap<K, V> map, @Nullable V value) {
      super(map);
      this.map = map;
      this.value = value;
    }

    @Override
    public boolean add(K key) {
      if (value == null) {
        throw new UnsupportedOperationException();
      }
      return map.putIfAbsent(key, value) == null;
    }
  }

  public KConcurrentHashMap() {}

  public KConcurrentHashMap(int capacity) {
    super(capacity);
  }

  public KConcurrentHashMap(int capacity, float loadFactor) {
    super(capacity, loadFactor);
  }

  public KConcurrentHashMap(int capacity, float loadFactor, int threads) {
    super(capacity, loadFactor);
  }

  public KConcurrentHashMap(Map<? extends K, ? extends V> source) {
    super(source);
  }

  public static <K> KeySetView<K, Boolean> newKeySet() {
    return new KeySetView<>(new KConcurrentHashMap<>(), true);
  }

  public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
    return newKeySet();
  }

  public long mappingCount() {
    return size();
  }

  @Override
  public KeySetView<K, V> keySet() {
    return new KeySetView<>(this, null);
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    entrySet().forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
  }

  /** Visits the nodes that were there at its start, and still are. */
  @Override
  public <T> Iterator<T> cursor(HashViews.Part part) {
    List<Node<K, V>> nodes = new ArrayList<>();
    for (Node<K, V> node = following(null); node != null; node = following(node)) {
      nodes.add(node);
    }
    return new Iterator<>() {
      private int next;
      private @Nullable Node<K, V> last;

      @Override
      public boolean hasNext() {
        while (next < nodes.size() && find(nodes.get(next).getKey()) == null) {
          next++;
        }
        return next < nodes.size();
      }

      @Override
      @SuppressWarnings("unchecked")
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        last = find(nodes.get(next++).getKey());
        return (T) part.of(last);
      }

      @Override
      public void remove() {
        if (last == null) {
          throw new IllegalStateException();
        }
        delete(find(last.getKey()));
        last = null;
      }
    };
  }

  @Override
  public Node<K, V> find(Object key) {
    return super.find(Objects.requireNonNull(key));
  }

  @Override
  protected V storeInBins(K key, V value) {
    return super.storeInBins(key, Objects.requireNonNull(value));
  }
}
