package dev.kickturn.catalog.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of the game's functions.
 *
 * @param path under {@code reskate}, such as {@code animation.play}
 * @param inOlderGames false if some build that is still played lacks it
 * @param emptyAnswer what it gives when the game has nothing, as {@code answers.txt} has it
 */
public record KnownFunction(
    String path, List<String> permissions, boolean inOlderGames, String emptyAnswer) {
  private static final Map<String, KnownFunction> BY_PATH = new LinkedHashMap<>();

  static {
    Map<String, String> answers = new HashMap<>();
    for (List<String> row : Rows.read("answers.txt")) {
      row.subList(1, row.size()).forEach(path -> answers.put(path, row.get(0)));
    }
    for (List<String> row : Rows.read("functions.txt")) {
      String table = row.get(1).equals("-") ? "" : row.get(1) + ".";
      for (String name : row.subList(2, row.size())) {
        String path = table + name.replace("+", "");
        BY_PATH.put(
            path,
            new KnownFunction(
                path,
                Rows.permissions(row),
                !name.endsWith("+"),
                answers.getOrDefault(path, "null")));
      }
    }
    if (!BY_PATH.keySet().containsAll(answers.keySet())) {
      throw new IllegalStateException("answers.txt names a function that the game lacks");
    }
  }

  public static List<KnownFunction> all() {
    return List.copyOf(BY_PATH.values());
  }

  public static Optional<KnownFunction> at(String path) {
    return Optional.ofNullable(BY_PATH.get(path));
  }
}
