package dev.kickturn.formats.internal.pack;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/**
 * What the end of a zip says of its list of entries. The JDK allocates by these figures before it
 * shows any of them.
 */
record ZipIndex(long entries, long bytes) {
  private static final int END = 0x06054b50;
  private static final int END_BYTES = 22;
  private static final int LOCATOR = 0x07064b50;
  private static final int LOCATOR_BYTES = 20;
  private static final int WIDE_END = 0x06064b50;
  private static final int WIDE_END_BYTES = 56;

  /** The longest comment, and the little further that the JDK searches. */
  private static final int TAIL_BYTES = 0x10000 + 256;

  /** A comment may hold what looks like another end, so this gives the most that any claims. */
  static ZipIndex of(Path zip) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(zip.toFile(), "r")) {
      long start = Math.max(0, file.length() - TAIL_BYTES);
      ByteBuffer tail = read(file, start, (int) (file.length() - start));
      ZipIndex most = new ZipIndex(0, 0);
      for (int at = 0; at + END_BYTES <= tail.limit(); at++) {
        if (tail.getInt(at) == END) {
          ZipIndex claim = endingAt(file, start + at);
          most =
              new ZipIndex(
                  Math.max(most.entries, claim.entries), Math.max(most.bytes, claim.bytes));
        }
      }
      return most;
    }
  }

  private static ZipIndex endingAt(RandomAccessFile file, long at) throws IOException {
    ByteBuffer end = read(file, at, END_BYTES);
    long entries = Short.toUnsignedLong(end.getShort(10));
    long bytes = Integer.toUnsignedLong(end.getInt(12));
    ByteBuffer locator = read(file, at - LOCATOR_BYTES, LOCATOR_BYTES);
    if (locator.getInt(0) == LOCATOR) {
      ByteBuffer wide = read(file, locator.getLong(8), WIDE_END_BYTES);
      if (wide.getInt(0) == WIDE_END) {
        // All ones in the narrow field leave the size to the Zip64 one.
        entries = Math.max(entries, unsigned(wide.getLong(32)));
        bytes = Math.max(bytes == 0xFFFFFFFFL ? 0 : bytes, unsigned(wide.getLong(40)));
      }
    }
    // The JDK refuses a list that is longer than the file, and allocates nothing for it.
    return bytes > file.length() ? new ZipIndex(0, 0) : new ZipIndex(entries, bytes);
  }

  private static long unsigned(long value) {
    return value < 0 ? Long.MAX_VALUE : value;
  }

  /** Zeros, if that part is not within the file. */
  private static ByteBuffer read(RandomAccessFile file, long at, int count) throws IOException {
    byte[] bytes = new byte[count];
    if (at >= 0 && at <= file.length() - count) {
      file.seek(at);
      file.readFully(bytes);
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
