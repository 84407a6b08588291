package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.HashViews;
import dev.kickturn.classlib.internal.collections.SequencedViews;
import dev.kickturn.classlib.internal.java.util.KHashMap.Node;
import dev.kickturn.internal.link.Entry;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** LinkedHashMap, which threads HashMap's nodes on a list. */
@SuppressWarnings("NullAway") // Null ends the list.
public class KLinkedHashMap<K, V> extends KHashMap<K, V> implements KSequencedMap<K, V> {
  private Node<K, V> eldest;
  private Node<K, V> youngest;
  private boolean isInAccessOrder;

  public KLinkedHashMap() {}

  public KLinkedHashMap(int capacity) {
    super(capacity);
  }

  public KLinkedHashMap(int capacity, float loadFactor) {
    super(capacity, loadFactor);
  }

  public KLinkedHashMap(int capacity, float loadFactor, boolean isInAccessOrder) {
    super(capacity, loadFactor);
    this.isInAccessOrder = isInAccessOrder;
  }

  public KLinkedHashMap(Map<? extends K, ? extends V> source) {
    super(source);
  }

  public static <K, V> KLinkedHashMap<K, V> newLinkedHashMap(int count) {
    return new KLinkedHashMap<>(capacityFor(count));
  }

  protected boolean removeEldestEntry(Map.Entry<K, V> entry) {
    return false;
  }

  @Override
  public KSequencedMap<K, V> reversed() {
    return SequencedViews.reverseOf(this, () -> new Backwards());
  }

  @Override
  public Set<K> keySet() {
    class Keys extends HashViews.Keys<K> implements KSequencedSet<K> {
      Keys() {
        super(KLinkedHashMap.this);
      }

      @Override
      public KSequencedSet<K> reversed() {
        return sequencedKeySet().reversed();
      }
    }
    return new Keys();
  }

  @Override
  public Collection<V> values() {
    class Values extends HashViews.Values<V> implements KSequencedCollection<V> {
      Values() {
        super(KLinkedHashMap.this);
      }

      @Override
      public KSequencedCollection<V> reversed() {
        return sequencedValues().reversed();
      }
    }
    return new Values();
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    class Entries extends HashViews.Entries<K, V> implements KSequencedSet<Entry<K, V>> {
      Entries() {
        super(KLinkedHashMap.this);
      }

      @Override
      public KSequencedSet<Entry<K, V>> reversed() {
        return sequencedEntrySet().reversed();
      }
    }
    return new Entries();
  }

  @Override
  public V putFirst(K key, V value) {
    return putAtAnEnd(key, value, this::prepend);
  }

  @Override
  public V putLast(K key, V value) {
    return putAtAnEnd(key, value, this::append);
  }

  @Override
  public void clear() {
    super.clear();
    eldest = null;
    youngest = null;
  }

  @Override
  public Node<K, V> following(@Nullable Node<K, V> node) {
    return node == null ? eldest : node.after;
  }

  @Override
  public boolean delete(Node<K, V> node) {
    if (node != null) {
      unlink(node);
    }
    return super.delete(node);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // It is this very node.
  protected Node<K, V> touch(Node<K, V> node) {
    if (isInAccessOrder && node != null && node != youngest) {
      unlink(node);
      append(node);
      changes++;
    }
    return node;
  }

  @Override
  protected void added(Node<K, V> node) {
    append(node);
    if (removeEldestEntry(eldest)) {
      delete(eldest);
    }
  }

  private V putAtAnEnd(K key, V value, Consumer<Node<K, V>> link) {
    V old = put(key, value);
    Node<K, V> node = find(key);
    if (node != null) {
      unlink(node);
      link.accept(node);
    }
    return old;
  }

  private void prepend(Node<K, V> node) {
    node.after = eldest;
    node.before = null;
    if (eldest == null) {
      youngest = node;
    } else {
      eldest.before = node;
    }
    eldest = node;
  }

  private void append(Node<K, V> node) {
    node.before = youngest;
    node.after = null;
    if (youngest == null) {
      eldest = node;
    } else {
      youngest.after = node;
    }
    youngest = node;
  }

  private void unlink(Node<K, V> node) {
    if (node.before == null) {
      eldest = node.after;
    } else {
      node.before.after = node.after;
    }
    if (node.after == null) {
      youngest = node.before;
    } else {
      node.after.before = node.before;
    }
  }

  private final class Backwards implements Iterator<Entry<K, V>> {
    private Node<K, V> next = youngest;
    private Node<K, V> last;
    private int expectedChanges = changes;

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public Entry<K, V> next() {
      if (changes != expectedChanges) {
        throw new ConcurrentModificationException();
      }
      if (next == null) {
        throw new NoSuchElementException();
      }
      last = next;
      next = last.before;
      return last;
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException();
      }
      delete(last);
      last = null;
      expectedChanges = changes;
    }
  }
}
