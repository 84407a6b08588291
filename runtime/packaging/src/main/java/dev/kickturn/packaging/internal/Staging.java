package dev.kickturn.packaging.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileTrees;
import dev.kickturn.formats.internal.OutputFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Where a plugin's folder is put together before one rename brings it into Mods. It lies inside
 * Mods, so on the same drive, but a level deeper than the game looks for plugins.
 */
final class Staging implements Closeable {
  private static final String PREFIX = ".kickturn-staging-";
  private static final String NEW = "new";
  private static final String OLD = "old";

  private final Path mods;
  private final String id;
  private final Path root;
  private final FileChannel lock;
  private boolean swapped;

  private Staging(Path mods, String id) throws IOException {
    this.mods = mods;
    this.id = id;
    root = Files.createDirectories(root(mods, id));
    lock = FileChannel.open(lockFile(), CREATE, WRITE);
  }

  /** Starts empty, whatever an interrupted install left. */
  static Staging open(Path mods, String id) throws IOException {
    Staging staging = new Staging(mods, id);
    try {
      if (!staging.tryLock()) {
        throw new InvalidInputException(
            mods.resolve(id).toString(), "another build is installing this plugin right now");
      }
      staging.tidy();
      return staging;
    } catch (IOException | RuntimeException e) {
      staging.lock.close();
      throw e;
    }
  }

  /**
   * Undoes or finishes every install that was interrupted, whatever its plugin is called by now.
   * One that is still going on, or whose files are in use, is left for a later time.
   */
  static void recover(Path mods) throws IOException {
    List<String> names;
    try (Stream<Path> all = Files.list(mods)) {
      names = all.map(folder -> String.valueOf(folder.getFileName())).toList();
    }
    for (String name : names) {
      if (name.startsWith(PREFIX) && hasBegun(mods.resolve(name))) {
        try {
          open(mods, name.substring(PREFIX.length())).close();
        } catch (IOException | InvalidInputException inUse) {
          // If it is in this install's way, opening it again says so.
        }
      }
    }
  }

  static boolean isStaging(Path folder) {
    return String.valueOf(folder.getFileName()).startsWith(PREFIX);
  }

  /** Adds files to {@link #folder}. */
  void write(Map<String, byte[]> files) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path place = folder().resolve(file.getKey());
      Files.createDirectories(Objects.requireNonNull(place.getParent()));
      Files.write(place, file.getValue());
    }
  }

  /** The plugin's folder to be. */
  Path folder() {
    return root.resolve(NEW);
  }

  /**
   * Moves these folders out of Mods and the new one in. After a failure, closing puts them back.
   */
  void swapIn(List<Path> replaced) throws IOException {
    Files.createDirectories(old());
    for (Path folder : replaced) {
      OutputFiles.move(folder, old().resolve(folder.getFileName()));
    }
    OutputFiles.move(folder(), mods.resolve(id));
    swapped = true;
  }

  @Override
  public void close() throws IOException {
    try {
      try (lock) {
        tidy();
      }
      Files.delete(lockFile());
      Files.delete(root);
    } catch (IOException e) {
      // Once the new folder is in place, an old file that is still in use is no failure.
      if (!swapped) {
        throw e;
      }
    }
  }

  private boolean tryLock() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    }
  }

  /**
   * While the new folder is still here the swap has not happened, so what was moved out goes back:
   * it may hold a player's files.
   */
  private void tidy() throws IOException {
    if (Files.exists(folder()) && Files.exists(old())) {
      try (Stream<Path> all = Files.list(old())) {
        for (Path folder : all.toList()) {
          Path place = mods.resolve(folder.getFileName());
          if (!Files.exists(place, NOFOLLOW_LINKS)) {
            OutputFiles.move(folder, place);
          }
        }
      }
    }
    FileTrees.delete(old());
    FileTrees.delete(folder());
  }

  /** Until then its build may not hold the lock yet. */
  private static boolean hasBegun(Path root) {
    return Files.exists(root.resolve(NEW)) || Files.exists(root.resolve(OLD));
  }

  private Path old() {
    return root.resolve(OLD);
  }

  private Path lockFile() {
    return root.resolve("lock");
  }

  private static Path root(Path mods, String id) {
    return mods.resolve(PREFIX + id);
  }
}
