package dev.kickturn.formats.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.kickturn.formats.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.UUID;

/** Writes files whole or not at all, so that a failed or interrupted run leaves the old one. */
public final class OutputFiles {
  private static final int MOVE_ATTEMPTS = 10;
  private static final int PAUSE_MILLIS = 100;

  private OutputFiles() {}

  /** Produces a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes a file, and any folders above it.
   *
   * @throws InvalidInputException if the place cannot be written to
   */
  public static void write(Path file, Content content) {
    if (Files.isDirectory(file)) {
      throw new InvalidInputException(file.toString(), "this is a folder, not a file");
    }
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        writeDirectly(file, content); // A pipe or a device must not be replaced.
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
      }
    } catch (IOException e) {
      throw new InvalidInputException(
          file.toString(), "cannot be written: " + FileErrors.describe(e) + advice(e));
    }
  }

  /** Leaves a file that has these bytes already untouched, so that nothing after it is rebuilt. */
  public static void writeIfChanged(Path file, byte[] bytes) {
    if (!holds(file, bytes)) {
      write(file, out -> out.write(bytes));
    }
  }

  /** Whether the file exists and has just these bytes. */
  public static boolean holds(Path file, byte[] bytes) {
    try {
      return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
    } catch (IOException missingOrUnreadable) {
      return false;
    }
  }

  /** Renames in one step. Windows refuses that while a game or a virus scanner reads the file. */
  public static void move(Path from, Path to) throws IOException {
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

  /** Whether this is what {@link #write} has not finished, perhaps in a run that was killed. */
  public static boolean isPartial(Path file) {
    return String.valueOf(file.getFileName()).matches("\\.[-0-9a-f]{36}\\.partial");
  }

  private static String advice(IOException failure) {
    return failure instanceof AccessDeniedException ? ". Is it open in another program?" : "";
  }

  private static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("it was interrupted");
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path folder = Objects.requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Not createTempFile, whose files only their owner may read.
    Path partial = folder.resolve("." + UUID.randomUUID() + ".partial");
    partial.toFile().deleteOnExit(); // Ctrl+C runs no finally block.
    try {
      writeDirectly(partial, content);
      move(partial, file);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static void writeDirectly(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      content.writeTo(out);
    }
  }
}
