package dev.kickturn.formats.internal;

import dev.kickturn.formats.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads users' files within a size limit. */
public final class InputFiles {
  private InputFiles() {}

  /**
   * Reads a whole file.
   *
   * @param name what to call the file in a fault
   * @throws InvalidInputException if it is missing, unreadable or over the limit
   */
  public static byte[] read(String name, Path file, int limitBytes) {
    if (Files.isDirectory(file)) {
      throw new InvalidInputException(name, "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      long size = Files.size(file);
      if (size > limitBytes) {
        throw tooLarge(name, limitBytes);
      }
      return read(name, in, (int) size, limitBytes);
    } catch (IOException e) {
      throw FileErrors.unreadable(name, e);
    }
  }

  /** Reads a stream to its end, and gives up as soon as it passes the limit. */
  public static byte[] read(String name, InputStream in, int limitBytes) throws IOException {
    return read(name, in, 0, limitBytes);
  }

  /** What has the expected size is read in one piece, and never copied. */
  private static byte[] read(String name, InputStream in, int expectedBytes, int limitBytes)
      throws IOException {
    byte[] start = new byte[expectedBytes];
    int length = in.readNBytes(start, 0, expectedBytes);
    byte[] rest = in.readNBytes(limitBytes - length);
    if (in.read() >= 0) {
      throw tooLarge(name, limitBytes);
    }
    if (length == expectedBytes && rest.length == 0) {
      return start;
    }
    return ByteBuffer.allocate(length + rest.length).put(start, 0, length).put(rest).array();
  }

  public static InvalidInputException tooLarge(String name, int limitBytes) {
    return new InvalidInputException(
        name, "the file is over " + Text.size(limitBytes) + ", the limit for its kind");
  }
}
