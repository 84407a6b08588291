package dev.kickturn.catalog.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of the game's functions.
 *
 * @param path under {@code reskate}, such as {@code animation.play}
 * @param inOlderGames false if some build that is still played lacks it
 */
public record KnownFunction(String path, List<String> permissions, boolean inOlderGames) {
  private static final Map<String, KnownFunction> BY_PATH = new LinkedHashMap<>();

  static {
    for (List<String> row : Rows.read("functions.txt")) {
      String table = row.get(1).equals("-") ? "" : row.get(1) + ".";
      for (String name : row.subList(2, row.size())) {
        String path = table + name.replace("+", "");
        BY_PATH.put(path, new KnownFunction(path, Rows.permissions(row), !name.endsWith("+")));
      }
    }
  }

  public static List<KnownFunction> all() {
    return List.copyOf(BY_PATH.values());
  }

  public static Optional<KnownFunction> at(String path) {
    return Optional.ofNullable(BY_PATH.get(path));
  }
}
