package dev.kickturn.classlib.internal.collections;

import java.util.AbstractMap;
import java.util.Set;

/** A fixed map of one entry or none, which spares a plugin the code of HashMap. */
public final class SmallMap<K, V> extends AbstractMap<K, V> {
  private final Set<Entry<K, V>> entries;

  public SmallMap(Set<Entry<K, V>> entries) {
    this.entries = entries;
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return entries;
  }
}
