package dev.kickturn.classlib.internal.collections;

import dev.kickturn.classlib.internal.java.util.KHashMap;
import dev.kickturn.classlib.internal.java.util.KHashMap.Node;
import java.util.AbstractCollection;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys, values and entries of a HashMap. */
public final class HashViews {
  private HashViews() {}

  /** What a view shows of a node. */
  public interface Part {
    Object of(Node<?, ?> node);
  }

  /** The keys. */
  public static class Keys<K> extends AbstractSet<K> implements Part {
    private final KHashMap<K, ?> map;

    public Keys(KHashMap<K, ?> map) {
      this.map = map;
    }

    @Override
    public Object of(Node<?, ?> node) {
      return node.getKey();
    }

    @Override
    public Iterator<K> iterator() {
      return map.cursor(this);
    }

    @Override
    public int size() {
      return map.size();
    }

    @Override
    public boolean contains(Object key) {
      return map.containsKey(key);
    }

    @Override
    public boolean remove(Object key) {
      return deleteKey(map, key);
    }

    @Override
    public void clear() {
      map.clear();
    }

    private static <K, V> boolean deleteKey(KHashMap<K, V> map, Object key) {
      return map.delete(map.find(key));
    }
  }

  /** The values. */
  public static class Values<V> extends AbstractCollection<V> implements Part {
    private final KHashMap<?, V> map;

    public Values(KHashMap<?, V> map) {
      this.map = map;
    }

    @Override
    public Object of(Node<?, ?> node) {
      return node.getValue();
    }

    @Override
    public Iterator<V> iterator() {
      return map.cursor(this);
    }

    @Override
    public int size() {
      return map.size();
    }
  }

  /** The entries. */
  public static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> implements Part {
    private final KHashMap<K, V> map;

    public Entries(KHashMap<K, V> map) {
      this.map = map;
    }

    @Override
    public Object of(Node<?, ?> node) {
      return node;
    }

    @Override
    public Iterator<Map.Entry<K, V>> iterator() {
      return map.cursor(this);
    }

    @Override
    public int size() {
      return map.size();
    }

    @Override
    public boolean contains(Object other) {
      return other instanceof Map.Entry<?, ?> entry
          && Objects.equals(map.find(entry.getKey()), entry);
    }
  }

  /** Fails as soon as the map has changed by other means. */
  public static final class Cursor<K, V, T> implements Iterator<T> {
    private final KHashMap<K, V> map;
    private final Part part;
    private @Nullable Node<K, V> next;
    private @Nullable Node<K, V> last;
    private int expectedChanges;

    public Cursor(KHashMap<K, V> map, Part part) {
      this.map = map;
      this.part = part;
      next = map.following(null);
      expectedChanges = map.changes();
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    @SuppressWarnings("unchecked")
    public T next() {
      map.checkUnchanged(expectedChanges);
      Node<K, V> node = next;
      if (node == null) {
        throw new NoSuchElementException();
      }
      last = node;
      next = map.following(node);
      return (T) part.of(node);
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException();
      }
      map.checkUnchanged(expectedChanges);
      map.delete(last);
      last = null;
      expectedChanges = map.changes();
    }
  }
}
