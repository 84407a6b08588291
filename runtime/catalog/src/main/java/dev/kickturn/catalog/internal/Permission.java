package dev.kickturn.catalog.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of the game's permissions.
 *
 * @param firstBuild the first build that is known to accept it; earlier ones refuse the plugin
 * @param purpose what it lets a plugin do, as a player would read it
 */
public record Permission(String name, String firstBuild, String purpose) {
  private static final String OLDEST_BUILD = "2.1.2";
  private static final Map<String, Permission> BY_NAME = new LinkedHashMap<>();

  static {
    for (List<String> row : Rows.read("permissions.txt")) {
      String purpose = String.join(" ", row.subList(2, row.size()));
      BY_NAME.put(row.get(0), new Permission(row.get(0), row.get(1), purpose));
    }
  }

  public static List<String> names() {
    return List.copyOf(BY_NAME.keySet());
  }

  public static Optional<Permission> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  public boolean isInEveryBuild() {
    return firstBuild.equals(OLDEST_BUILD);
  }
}
