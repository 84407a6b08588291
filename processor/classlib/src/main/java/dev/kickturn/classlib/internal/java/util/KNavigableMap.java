package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.NavigableMap;
import java.util.SortedMap;

/** Answers to SortedMap's {@code reversed} too. */
@Patch
public interface KNavigableMap<K, V> {
  NavigableMap<K, V> descendingMap();

  default SortedMap<K, V> reversed() {
    return descendingMap();
  }
}
