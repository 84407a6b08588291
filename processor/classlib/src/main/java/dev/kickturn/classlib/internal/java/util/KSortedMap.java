package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;
import java.util.SortedMap;

/** Declares what each navigable map has. Reversing any other sorted map fails the export. */
@Patch
public interface KSortedMap<K, V> {
  SortedMap<K, V> reversed();
}
