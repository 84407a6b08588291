package dev.kickturn.formats.internal.pack;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.kickturn.formats.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a plugin's folder is put together before one rename brings it into Mods. It lies inside
 * Mods, so on the same drive, but a level deeper than the game looks for plugins.
 */
final class Staging implements Closeable {
  private static final int MOVE_ATTEMPTS = 10;
  private static final int PAUSE_MILLIS = 100;

  private final Path mods;
  private final String id;
  private final Path root;
  private final FileChannel lock;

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
      if (staging.lock.tryLock() == null) {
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

  /** Undoes or finishes an install that was interrupted, if there was one. */
  static void recover(Path mods, String id) throws IOException {
    if (Files.exists(root(mods, id))) {
      open(mods, id).close();
    }
  }

  /** The plugin's folder to be. */
  Path folder() {
    return root.resolve("new");
  }

  /**
   * Moves these folders out of Mods and the new one in. After a failure, closing puts them back.
   */
  void swapIn(List<Path> replaced) throws IOException {
    Files.createDirectories(old());
    for (Path folder : replaced) {
      move(folder, old().resolve(folder.getFileName()));
    }
    move(folder(), mods.resolve(id));
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      tidy();
    }
    Files.delete(lockFile());
    Files.delete(root);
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
            move(folder, place);
          }
        }
      }
    }
    delete(old());
    delete(folder());
  }

  private Path old() {
    return root.resolve("old");
  }

  private Path lockFile() {
    return root.resolve("lock");
  }

  private static Path root(Path mods, String id) {
    return mods.resolve(".kickturn-staging-" + id);
  }

  /** Windows refuses to rename a folder while the game or a virus scanner reads a file in it. */
  private static void move(Path from, Path to) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        Files.move(from, to, ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (attempt == MOVE_ATTEMPTS || e instanceof NoSuchFileException) {
          throw e;
        }
        pause();
      }
    }
  }

  private static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the install was interrupted");
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder, NOFOLLOW_LINKS)) {
      try (Stream<Path> all = Files.walk(folder)) {
        for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
