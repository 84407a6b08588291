package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.collections.SequencedViews;
import dev.kickturn.internal.link.Entry;
import java.util.AbstractMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Java 21's interface, with views that need only a map's entries and its reverse. */
public interface KSequencedMap<K, V> extends Map<K, V> {
  KSequencedMap<K, V> reversed();

  default @Nullable Entry<K, V> firstEntry() {
    return isEmpty() ? null : new AbstractMap.SimpleImmutableEntry<>(entrySet().iterator().next());
  }

  default @Nullable Entry<K, V> lastEntry() {
    return reversed().firstEntry();
  }

  default @Nullable Entry<K, V> pollFirstEntry() {
    return isEmpty()
        ? null
        : new AbstractMap.SimpleImmutableEntry<>(sequencedEntrySet().removeFirst());
  }

  default @Nullable Entry<K, V> pollLastEntry() {
    return reversed().pollFirstEntry();
  }

  default @Nullable V putFirst(K key, V value) {
    throw new UnsupportedOperationException();
  }

  default @Nullable V putLast(K key, V value) {
    throw new UnsupportedOperationException();
  }

  default KSequencedSet<K> sequencedKeySet() {
    return SequencedViews.set(keySet(), () -> reversed().sequencedKeySet());
  }

  default KSequencedCollection<V> sequencedValues() {
    return SequencedViews.collection(values(), () -> reversed().sequencedValues());
  }

  default KSequencedSet<Entry<K, V>> sequencedEntrySet() {
    return SequencedViews.set(entrySet(), () -> reversed().sequencedEntrySet());
  }
}
