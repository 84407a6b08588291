package dev.kickturn.dev.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds what was saved, by looking. The system's own notices come seconds late on macOS, and not at
 * all from a network's or a container's folders.
 */
final class Watcher {
  private static final int PAUSE_MILLIS = 100;

  /** An editor may save in several steps, and several files at once. */
  private static final int SETTLE_MILLIS = 40;

  private static final int MOST_FILES = 20_000;
  static final int DEEPEST = 24;
  private static final Pattern LITTER = Pattern.compile("\\..*|.*~|#.*#|~\\$.*");

  private final Supplier<List<Path>> watched;
  private List<Path> roots = List.of();
  private volatile Map<Path, Stamp> seen = Map.of();

  private record Stamp(long modified, long size) {}

  Watcher(Supplier<List<Path>> watched) {
    this.watched = watched;
    takeInNewRoots();
  }

  /** The files that are there. */
  Set<Path> files() {
    return seen.keySet();
  }

  /** Waits until some files have been saved, made or deleted, and are at rest. */
  Set<Path> awaitChange() throws InterruptedException {
    Map<Path, Stamp> now;
    do {
      takeInNewRoots();
      Thread.sleep(PAUSE_MILLIS);
      now = look(roots);
    } while (now.equals(seen));
    for (Map<Path, Stamp> before = seen; !now.equals(before); now = look(roots)) {
      before = now;
      Thread.sleep(SETTLE_MILLIS);
    }
    Set<Path> changed = new HashSet<>(seen.keySet());
    changed.addAll(now.keySet());
    Map<Path, Stamp> settled = now;
    changed.removeIf(file -> Objects.equals(seen.get(file), settled.get(file)));
    seen = now;
    return changed;
  }

  /** That a build has come to need a file is no change of it. */
  private void takeInNewRoots() {
    List<Path> wanted = watched.get().stream().map(it -> it.toAbsolutePath().normalize()).toList();
    if (!wanted.equals(roots)) {
      Map<Path, Stamp> next = look(wanted);
      next.keySet().removeIf(file -> roots.stream().anyMatch(file::startsWith));
      seen.forEach(
          (file, stamp) -> {
            if (wanted.stream().anyMatch(file::startsWith)) {
              next.put(file, stamp);
            }
          });
      roots = wanted;
      seen = next;
    }
  }

  private static Map<Path, Stamp> look(List<Path> roots) {
    Map<Path, Stamp> stamps = new HashMap<>();
    roots.forEach(root -> look(root.toFile(), stamps, 0));
    return stamps;
  }

  /** What vanishes meanwhile is simply not there. The depth ends a loop of links. */
  private static void look(File file, Map<Path, Stamp> stamps, int depth) {
    File[] children = file.listFiles(child -> !LITTER.matcher(child.getName()).matches());
    if (children != null && depth < DEEPEST) {
      Stream.of(children).forEach(child -> look(child, stamps, depth + 1));
    } else if (file.isFile() && stamps.size() < MOST_FILES) {
      stamps.put(file.toPath(), new Stamp(file.lastModified(), file.length()));
    }
  }
}
