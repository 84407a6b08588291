package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.IdentityHashMap;

/** Compares values by identity too, as the JDK's has since Java 20. */
@Patch
@SuppressWarnings("ReferenceEquality") // That is its purpose.
public class KIdentityHashMap<K, V> extends IdentityHashMap<K, V> {
  @Override
  public boolean remove(Object key, Object value) {
    boolean isThere = containsKey(key) && get(key) == value;
    if (isThere) {
      remove(key);
    }
    return isThere;
  }

  @Override
  public boolean replace(K key, V old, V value) {
    boolean isThere = containsKey(key) && get(key) == old;
    if (isThere) {
      put(key, value);
    }
    return isThere;
  }
}
