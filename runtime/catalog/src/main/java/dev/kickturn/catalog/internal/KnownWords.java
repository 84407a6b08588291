package dev.kickturn.catalog.internal;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The named constants of the game's {@code Enums}, each of which is its own name. */
public final class KnownWords {
  private static final SortedMap<String, List<String>> GROUPS = new TreeMap<>();

  static {
    Rows.read("words.txt").forEach(row -> GROUPS.put(row.get(0), row.subList(1, row.size())));
    GROUPS.put("Event", KnownEvent.names());
  }

  private KnownWords() {}

  public static Map<String, List<String>> groups() {
    return Collections.unmodifiableMap(GROUPS);
  }
}
