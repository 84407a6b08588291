package dev.kickturn.formats.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/**
 * Walks and deletes folders without leaving them. {@link Files#walk} would enter a junction, which
 * is how people link folders on Windows, and so reach files that lie elsewhere.
 */
public final class FileTrees {
  private FileTrees() {}

  /** The root and all below it, each folder after its content. Empty if there is no root. */
  public static List<Path> deepestFirst(Path root) throws IOException {
    List<Path> paths = new ArrayList<>();
    if (Files.exists(root, NOFOLLOW_LINKS)) {
      add(root, paths);
    }
    return paths;
  }

  /** False for a link or a junction to a folder, and for what cannot be read. */
  public static boolean isFolder(Path path) {
    try {
      BasicFileAttributes it =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      // OneDrive's folders are "other" as well, but lead nowhere else.
      return it.isDirectory() && (!it.isOther() || isWhereItSays(path));
    } catch (IOException missingOrUnreadable) {
      return false;
    }
  }

  /** Deletes a file, or a folder with all in it, if it is there. */
  public static void delete(Path root) throws IOException {
    for (Path path : deepestFirst(root)) {
      // File.delete takes a read-only file on Windows; Files.delete gives the cause of a failure.
      if (!path.toFile().delete()) {
        Files.delete(path);
      }
    }
  }

  private static boolean isWhereItSays(Path folder) throws IOException {
    Path parent = folder.toAbsolutePath().getParent();
    return parent == null
        || folder.toRealPath().equals(parent.toRealPath().resolve(folder.getFileName()));
  }

  private static void add(Path path, List<Path> paths) throws IOException {
    if (isFolder(path)) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
        for (Path child : children) {
          add(child, paths);
        }
      }
    }
    paths.add(path);
  }
}
