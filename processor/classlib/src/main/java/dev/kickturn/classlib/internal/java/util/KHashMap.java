package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Raw;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.classlib.internal.collections.HashViews;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * HashMap in the JDK's order, which follows from its spreading of hashes, its table sizes, when it
 * grows, and at which end of a bin each method adds. Long bins stay lists. The bins only keep the
 * order: a key is found in a Luau table, under its hash code or, if it is a String, under itself.
 */
@Unchecked
@SuppressWarnings("NullAway") // Keys and values may be null, and a node's links are.
public class KHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  private static final int LONG_BIN = 8;
  private static final int SMALLEST_TABLE_WITH_TREES = 64;

  private Object bins = Raw.newList();
  private Object index = Raw.newList();
  private double loadFactor = 0.75;
  private int capacity;
  private int size;

  /** Until there is a table, the capacity that it will have, or 0 for the usual one. */
  private int threshold;

  protected int changes;

  /**
   * An entry. Its hash is its key's code, spread. Only LinkedHashMap uses the links before and
   * after.
   */
  public static final class Node<K, V> implements Entry<K, V> {
    final K key;
    V value;
    int code;
    int hash;
    Node<K, V> next;
    Node<K, V> withSameCode;
    Node<K, V> before;
    Node<K, V> after;

    Node(K key, V value) {
      this.key = key;
      this.value = value;
    }

    @Override
    public K getKey() {
      return key;
    }

    @Override
    public V getValue() {
      return value;
    }

    @Override
    public V setValue(V replacement) {
      V old = value;
      value = replacement;
      return old;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Entry<?, ?> entry
          && Objects.equals(key, entry.getKey())
          && Objects.equals(value, entry.getValue());
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(key) ^ Objects.hashCode(value);
    }

    @Override
    public String toString() {
      return key + "=" + value;
    }
  }

  public KHashMap() {}

  public KHashMap(int capacity) {
    if (capacity < 0) {
      throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    }
    reserve(Math.max(capacity, 1));
  }

  public KHashMap(int capacity, float loadFactor) {
    this(capacity);
    if (loadFactor <= 0 || Float.isNaN(loadFactor)) {
      throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
    }
    this.loadFactor = loadFactor;
  }

  public KHashMap(Map<? extends K, ? extends V> source) {
    storeAll(source);
  }

  public static <K, V> KHashMap<K, V> newHashMap(int count) {
    return new KHashMap<>(capacityFor(count));
  }

  static int capacityFor(int count) {
    return (int) Math.ceil(count / 0.75);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean containsKey(Object key) {
    return find(key) != null;
  }

  @Override
  public V get(Object key) {
    Node<K, V> node = touch(find(key));
    return node == null ? null : node.value;
  }

  @Override
  public V getOrDefault(Object key, V fallback) {
    Node<K, V> node = touch(find(key));
    return node == null ? fallback : node.value;
  }

  @Override
  public V put(K key, V value) {
    return storeInBins(key, value);
  }

  @Override
  public V putIfAbsent(K key, V value) {
    Node<K, V> node = touch(find(key));
    return node == null || node.value == null ? storeInBins(key, value) : node.value;
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> source) {
    storeAll(source);
  }

  @Override
  public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
    Node<K, V> node = prepare(key);
    if (node != null && node.value != null) {
      return touch(node).value;
    }
    int expectedChanges = changes;
    V value = make.apply(key);
    return settle(value == null ? null : node, key, value, expectedChanges);
  }

  @Override
  public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Node<K, V> node = find(key);
    int expectedChanges = changes;
    return node == null || node.value == null
        ? null
        : settle(node, key, change.apply(key, node.value), expectedChanges);
  }

  @Override
  public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
    Node<K, V> node = prepare(key);
    int expectedChanges = changes;
    return settle(node, key, change.apply(key, node == null ? null : node.value), expectedChanges);
  }

  @Override
  public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
    if (value == null || join == null) {
      throw new NullPointerException();
    }
    // Counting by name is what this is used for, so that takes no call but the function's.
    Node<K, V> node = nodeAt(index, key);
    if (node == null || size > threshold) {
      node = prepare(key);
    }
    int expectedChanges = changes;
    V merged = node == null || node.value == null ? value : join.apply(node.value, value);
    if (node == null || merged == null || changes != expectedChanges) {
      return settle(node, key, merged, expectedChanges);
    }
    touch(node).value = merged;
    return merged;
  }

  @Override
  public V remove(Object key) {
    Node<K, V> node = find(key);
    return delete(node) ? node.value : null;
  }

  @Override
  public boolean remove(Object key, Object value) {
    Node<K, V> node = find(key);
    return node != null && Objects.equals(value, node.value) && delete(node);
  }

  @Override
  public V replace(K key, V value) {
    return containsKey(key) ? storeInBins(key, value) : null;
  }

  @Override
  public boolean replace(K key, V old, V value) {
    Node<K, V> node = find(key);
    boolean matches = node != null && Objects.equals(old, node.value);
    if (matches) {
      storeInBins(key, value);
    }
    return matches;
  }

  @Override
  public void clear() {
    bins = Raw.newList();
    index = Raw.newList();
    size = 0;
    changes++;
  }

  @Override
  public Set<K> keySet() {
    return new HashViews.Keys<>(this);
  }

  @Override
  public Collection<V> values() {
    return new HashViews.Values<>(this);
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return new HashViews.Entries<>(this);
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    int expectedChanges = changes;
    for (Node<K, V> node = following(null); node != null; node = following(node)) {
      action.accept(node.key, node.value);
      checkUnchanged(expectedChanges);
    }
  }

  @Override
  public Object clone() {
    KHashMap<K, V> copy = shallowCopy();
    copy.capacity = 0;
    copy.threshold = 0;
    copy.clear();
    copy.storeAll(this);
    return copy;
  }

  /** The node after this one in the order of iteration; for null, the first. */
  public Node<K, V> following(@Nullable Node<K, V> node) {
    Node<K, V> next = node == null ? null : node.next;
    int bin = node == null ? 0 : (node.hash & (capacity - 1)) + 1;
    while (next == null && bin < capacity) {
      next = nodeAt(bins, bin++);
    }
    return next;
  }

  /** The nodes, their keys or their values, for the views. */
  public <T> Iterator<T> cursor(HashViews.Part part) {
    return new HashViews.Cursor<>(this, part);
  }

  public final int changes() {
    return changes;
  }

  public void checkUnchanged(int expectedChanges) {
    if (changes != expectedChanges) {
      throw new ConcurrentModificationException();
    }
  }

  @Inline // So that a small hashCode or equals is inlined here, where the keys have one class.
  @SuppressWarnings("ReferenceEquality") // The same key needs no call of equals.
  public Node<K, V> find(Object key) {
    if (isText(key)) {
      return nodeAt(index, key);
    }
    Node<K, V> node = nodeAt(index, key == null ? 0 : key.hashCode());
    while (node != null && node.key != key && (key == null || !key.equals(node.key))) {
      node = node.withSameCode;
    }
    return node;
  }

  /** Returns whether there was a node to delete. */
  @SuppressWarnings("ReferenceEquality") // It is this very node.
  public boolean delete(Node<K, V> node) {
    if (node == null) {
      return false;
    }
    int bin = node.hash & (capacity - 1);
    Node<K, V> previous = nodeAt(bins, bin);
    if (previous == node) {
      setNode(bins, bin, node.next);
    } else {
      while (previous.next != node) {
        previous = previous.next;
      }
      previous.next = node.next;
    }
    if (isText(node.key)) {
      setNode(index, node.key, null);
    }
    previous = nodeAt(index, node.code);
    if (previous == node) {
      setNode(index, node.code, node.withSameCode);
    } else {
      while (previous.withSameCode != node) {
        previous = previous.withSameCode;
      }
      previous.withSameCode = node.withSameCode;
    }
    size--;
    changes++;
    return true;
  }

  /** Counts as an access to the node, if there is one. */
  protected Node<K, V> touch(Node<K, V> node) {
    return node;
  }

  protected void added(Node<K, V> node) {}

  /** A plugin's subclass must not override it by chance, hence the long name. */
  protected V storeInBins(K key, V value) {
    Node<K, V> node = touch(find(key));
    if (node != null) {
      V old = node.value;
      node.value = value;
      return old;
    }
    if (capacity == 0) {
      grow();
    }
    insert(new Node<>(key, value), false);
    return null;
  }

  private void storeAll(Map<? extends K, ? extends V> source) {
    int count = source.size();
    if (capacity == 0 && count > 0) {
      reserve((int) (count / loadFactor + 1));
    }
    while (capacity > 0 && count > threshold) {
      grow();
    }
    for (Entry<? extends K, ? extends V> entry : source.entrySet()) {
      storeInBins(entry.getKey(), entry.getValue());
    }
  }

  /** The methods that take a function grow the table before they add, and put does so after. */
  private Node<K, V> prepare(K key) {
    if (capacity == 0 || size > threshold) {
      grow();
    }
    return find(key);
  }

  private V settle(Node<K, V> node, K key, V value, int expectedChanges) {
    checkUnchanged(expectedChanges);
    if (value == null) {
      delete(node);
    } else if (node == null) {
      insert(new Node<>(key, value), true);
    } else {
      touch(node).value = value;
    }
    return value;
  }

  private void insert(Node<K, V> node, boolean atHead) {
    node.code = Objects.hashCode(node.key);
    node.hash = node.code ^ (node.code >>> 16);
    if (isText(node.key)) {
      setNode(index, node.key, node);
    }
    node.withSameCode = nodeAt(index, node.code);
    setNode(index, node.code, node);
    int length = link(node, atHead);
    if (length >= (atHead ? LONG_BIN - 1 : LONG_BIN) && capacity < SMALLEST_TABLE_WITH_TREES) {
      grow();
    }
    if (++size > threshold && !atHead) {
      grow();
    }
    changes++;
    added(node);
  }

  /** Returns how many nodes the bin had. */
  private int link(Node<K, V> node, boolean atHead) {
    int bin = node.hash & (capacity - 1);
    Node<K, V> first = nodeAt(bins, bin);
    Node<K, V> last = null;
    int length = 0;
    for (Node<K, V> other = first; other != null; other = other.next) {
      last = other;
      length++;
    }
    if (atHead || last == null) {
      node.next = first;
      setNode(bins, bin, node);
    } else {
      node.next = null;
      last.next = node;
    }
    return length;
  }

  private void reserve(int count) {
    while (threshold < count && threshold < 1 << 30) {
      threshold = Math.max(1, threshold + threshold);
    }
  }

  private void grow() {
    Object old = bins;
    int oldCapacity = capacity;
    capacity = oldCapacity > 0 ? oldCapacity + oldCapacity : threshold > 0 ? threshold : 16;
    threshold = oldCapacity >= 16 ? threshold + threshold : (int) (capacity * loadFactor);
    bins = Raw.newList();
    for (int bin = 0; bin < oldCapacity; bin++) {
      Node<K, V> node = nodeAt(old, bin);
      while (node != null) {
        Node<K, V> next = node.next;
        link(node, false);
        node = next;
      }
    }
  }

  @Luau("cloneObject($0)")
  private KHashMap<K, V> shallowCopy() {
    return this;
  }

  @Luau("type($0)==\"string\"")
  private static native boolean isText(Object key);

  @Luau("$0[$1]")
  private static native <K, V> Node<K, V> nodeAt(Object table, int bin);

  @Luau("$0[$1]")
  private static native <K, V> Node<K, V> nodeAt(Object table, Object text);

  @Luau("$0[$1]=$2")
  private static native void setNode(Object table, int bin, Node<?, ?> node);

  @Luau("$0[$1]=$2")
  private static native void setNode(Object table, Object text, Node<?, ?> node);
}
