package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.ReadOnlyMap;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** The immutable maps, and a merge that refuses null. */
@Patch
public interface KMap {
  @SuppressWarnings("unchecked")
  default <V> V merge(Object key, V value, BiFunction<V, V, V> join) {
    Objects.requireNonNull(value);
    return ((Map<Object, V>) this)
        .compute(key, (same, old) -> old == null ? value : join.apply(old, value));
  }

  static <K, V> Map<K, V> of() {
    return ReadOnlyMap.immutable();
  }

  static <K, V> Map<K, V> of(K k1, V v1) {
    return ReadOnlyMap.immutable(k1, v1);
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2);
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2, k3, v3);
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2, k3, v3, k4, v4);
  }

  static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
  }

  static <K, V> Map<K, V> of(
      K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
  }

  static <K, V> Map<K, V> of(
      K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
  }

  static <K, V> Map<K, V> of(
      K k1,
      V v1,
      K k2,
      V v2,
      K k3,
      V v3,
      K k4,
      V v4,
      K k5,
      V v5,
      K k6,
      V v6,
      K k7,
      V v7,
      K k8,
      V v8) {
    return ReadOnlyMap.immutable(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
  }

  static <K, V> Map<K, V> of(
      K k1,
      V v1,
      K k2,
      V v2,
      K k3,
      V v3,
      K k4,
      V v4,
      K k5,
      V v5,
      K k6,
      V v6,
      K k7,
      V v7,
      K k8,
      V v8,
      K k9,
      V v9) {
    return ReadOnlyMap.immutable(
        k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
  }

  static <K, V> Map<K, V> of(
      K k1,
      V v1,
      K k2,
      V v2,
      K k3,
      V v3,
      K k4,
      V v4,
      K k5,
      V v5,
      K k6,
      V v6,
      K k7,
      V v7,
      K k8,
      V v8,
      K k9,
      V v9,
      K k10,
      V v10) {
    return ReadOnlyMap.immutable(
        k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
  }

  static <K, V> Map.Entry<K, V> entry(K key, V value) {
    return new AbstractMap.SimpleImmutableEntry<>(
        Objects.requireNonNull(key), Objects.requireNonNull(value));
  }

  static <K, V> Map<K, V> ofEntries(Map.Entry<K, V>[] entries) {
    return fromEntries(Arrays.asList(entries));
  }

  static <K, V> Map<K, V> copyOf(Map<K, V> map) {
    return fromEntries(map.entrySet());
  }

  private static <K, V> Map<K, V> fromEntries(Collection<Map.Entry<K, V>> entries) {
    Object[] pairs = new Object[2 * entries.size()];
    int index = 0;
    for (Map.Entry<K, V> entry : entries) {
      pairs[index++] = entry.getKey();
      pairs[index++] = entry.getValue();
    }
    return ReadOnlyMap.immutable(pairs);
  }
}
