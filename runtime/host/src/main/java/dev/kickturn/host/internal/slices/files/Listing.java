package dev.kickturn.host.internal.slices.files;

import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import java.util.Collection;
import java.util.List;

/** The names in one folder of a set of paths, as on Windows. */
final class Listing {
  private Listing() {}

  /** The argument as the start of its files' paths: empty, or ending in a slash. */
  static String folder(Argument given) {
    String folder = given.or("").text().replaceFirst("(?<=.)/$", "");
    if (folder.isEmpty()) {
      return "";
    }
    Arguments.reject(PackagePaths.fault(folder));
    return folder + "/";
  }

  /** Sorted. A folder's name ends in a slash. */
  static List<String> of(Collection<String> paths, String folder) {
    return paths.stream()
        .filter(path -> path.regionMatches(true, 0, folder, 0, folder.length()))
        .map(path -> path.substring(folder.length()).replaceFirst("/.*", "/"))
        .filter(name -> name.matches("[ -~]+"))
        .distinct()
        .sorted()
        .toList();
  }
}
