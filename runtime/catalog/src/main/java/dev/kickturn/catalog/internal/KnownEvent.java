package dev.kickturn.catalog.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of the game's events.
 *
 * @param turn the events of one update come in rising order of this
 */
public record KnownEvent(String name, List<String> permissions, int turn) {
  private static final Map<String, KnownEvent> BY_NAME = new LinkedHashMap<>();

  static {
    List<List<String>> rows = Rows.read("events.txt");
    for (int turn = 0; turn < rows.size(); turn++) {
      List<String> row = rows.get(turn);
      for (String name : row.subList(1, row.size())) {
        BY_NAME.put(name, new KnownEvent(name, Rows.permissions(row), turn));
      }
    }
  }

  public static List<String> names() {
    return List.copyOf(BY_NAME.keySet());
  }

  public static Optional<KnownEvent> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }
}
