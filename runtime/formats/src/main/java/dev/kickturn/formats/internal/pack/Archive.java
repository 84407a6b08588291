package dev.kickturn.formats.internal.pack;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip or jar that is within Kickturn's limits. They are checked before anything is expanded. */
public final class Archive implements Closeable {
  static final int MOST_ENTRIES = 100_000;
  private static final int INDEX_BYTES = 16 * 1024 * 1024;
  private static final int NAME_LENGTH = 1000;
  public static final int FILE_BYTES = 64 * 1024 * 1024;
  private static final int TOTAL_BYTES = 1024 * 1024 * 1024;
  private static final Pattern OUTSIDE =
      Pattern.compile("^[/\\\\]|^[A-Za-z]:|(^|[/\\\\])\\.\\.([/\\\\]|$)");

  private final ZipFile zip;
  private final List<? extends ZipEntry> entries;

  private Archive(ZipFile zip) {
    this.zip = zip;
    entries = zip.stream().limit(MOST_ENTRIES + 1).toList();
  }

  /**
   * Opens one.
   *
   * @throws InvalidInputException if it is past a limit, or names a path outside itself
   */
  static Archive open(Path file) throws IOException {
    String name = file.toString();
    if (!Files.exists(file)) {
      throw new NoSuchFileException(name);
    }
    ZipIndex index = ZipIndex.of(file);
    checkCount(name, index.entries());
    if (index.bytes() > INDEX_BYTES) {
      throw new InvalidInputException(
          name, "its list of entries is over the limit of " + Text.size(INDEX_BYTES));
    }
    ZipFile zip = new ZipFile(file.toFile());
    try {
      Archive archive = new Archive(zip);
      archive.checkNames(name);
      archive.checkSizes(name);
      return archive;
    } catch (IllegalArgumentException e) {
      zip.close();
      throw new ZipException("an entry's name or comment is not UTF-8");
    } catch (InvalidInputException e) {
      zip.close();
      throw e;
    }
  }

  /** The entries that are not folders. */
  List<? extends ZipEntry> files() {
    return entries.stream().filter(entry -> !entry.isDirectory()).toList();
  }

  /** The JDK does not hold an entry to its stated size, on which the limits rest. This does. */
  InputStream read(ZipEntry entry) throws IOException {
    return new Sized(zip.getInputStream(entry), entry.getSize());
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private void checkNames(String name) {
    checkCount(name, entries.size());
    Set<String> paths = new HashSet<>();
    for (ZipEntry entry : entries) {
      String path = entry.getName();
      if (path.length() > NAME_LENGTH) {
        throw fault(name, entry, "has a path of over " + NAME_LENGTH + " characters");
      }
      if (OUTSIDE.matcher(path).find()) {
        throw fault(name, entry, "names a path outside the archive");
      }
      if (!entry.isDirectory() && !paths.add(path)) {
        throw fault(name, entry, "is there twice");
      }
    }
    checkCount(name, paths.size() + countFolders(paths));
  }

  /** Whether they have entries or not. In sorted paths, each folder's files lie together. */
  private static long countFolders(Set<String> paths) {
    long folders = 0;
    char[] before = {};
    for (String path : paths.stream().sorted().toList()) {
      char[] characters = path.toCharArray();
      int shared = Math.max(0, Arrays.mismatch(before, characters));
      folders += path.chars().skip(shared).filter(character -> character == '/').count();
      before = characters;
    }
    return folders;
  }

  private void checkSizes(String name) {
    long total = 0;
    for (ZipEntry entry : entries) {
      if (entry.getSize() < 0 || entry.getSize() > FILE_BYTES) {
        throw fault(name, entry, "expands to over " + Text.size(FILE_BYTES) + ", the limit");
      }
      total += entry.getSize();
    }
    checkTotal(name, total);
  }

  public static void checkTotal(String name, long total) {
    if (total > TOTAL_BYTES) {
      throw new InvalidInputException(
          name,
          "it expands to %s, over the limit of %s"
              .formatted(Text.size(total), Text.size(TOTAL_BYTES)));
    }
  }

  static void checkCount(String name, long count) {
    if (count > MOST_ENTRIES) {
      throw new InvalidInputException(
          name, "it has more than " + MOST_ENTRIES + " files and folders, the limit");
    }
  }

  private static InvalidInputException fault(String name, ZipEntry entry, String problem) {
    return new InvalidInputException(
        name, "its entry " + Text.quote(entry.getName()) + " " + problem);
  }

  private static final class Sized extends InputStream {
    private final InputStream in;
    private long left;

    Sized(InputStream in, long size) {
      this.in = in;
      left = size;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      left -= Math.max(0, count);
      if (left < 0) {
        throw new ZipException("it expands to more than the archive says");
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
