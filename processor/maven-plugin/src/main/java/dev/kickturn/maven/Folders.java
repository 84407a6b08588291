package dev.kickturn.maven;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.kickturn.formats.internal.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a folder of the build's output in step with its sources, without a clean. */
final class Folders {
  private Folders() {}

  /** Makes {@code target} hold just these copies of their originals, touching only what differs. */
  static void mirror(Map<Path, Path> originals, Path target) throws IOException {
    keepOnly(target, originals.keySet());
    for (Map.Entry<Path, Path> entry : originals.entrySet()) {
      Path copy = entry.getKey();
      if (!Files.exists(copy) || Files.mismatch(entry.getValue(), copy) >= 0) {
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        Files.copy(entry.getValue(), copy, REPLACE_EXISTING);
      }
    }
  }

  /** Deletes every other file below {@code folder}, and the folders that this empties. */
  static void keepOnly(Path folder, Collection<Path> files) throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    // By text, since on Windows two paths are equal even if a rename changed their case.
    Set<String> kept = files.stream().map(Path::toString).collect(Collectors.toSet());
    for (Path path : FileTrees.deepestFirst(folder)) {
      if (FileTrees.isFolder(path) ? isEmpty(path) : !kept.contains(path.toString())) {
        Files.delete(path);
      }
    }
  }

  private static boolean isEmpty(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.findAny().isEmpty();
    }
  }
}
