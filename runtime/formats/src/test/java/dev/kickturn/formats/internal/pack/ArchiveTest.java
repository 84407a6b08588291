package dev.kickturn.formats.internal.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ArchiveTest {
  private static final int MIB = 1024 * 1024;

  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(strings = {"../a", "a/../../b", "..\\a", "/a", "\\\\host\\a", "C:a", "../"})
  void aPathOutsideItIsRefused(String path) throws IOException {
    assertRefused(zip("a", path), "names a path outside the archive");
  }

  @Test
  void dotsWithinANameAreNoWayOut() throws IOException {
    try (PluginFiles files = open(zip("..a/b..", "a..b"))) {
      assertThat(files.paths()).containsExactly("..a/b..", "a..b");
    }
  }

  @Test
  void aFileMayExpandTo64MibAndAllTo1Gib() throws IOException {
    open(sized(zip(16, index -> "f" + index), 64 * MIB)).close();
    assertRefused(sized(zip("a"), 64 * MIB + 1), "\"a\" expands to over 64 MiB");
    assertRefused(sized(zip(17, index -> "f" + index), 64 * MIB), "it expands to 1088 MiB");
  }

  @Test
  void aFileIsHeldToItsStatedSize() throws IOException {
    try (PluginFiles files = open(sized(zip("a"), 2))) {
      assertThatThrownBy(() -> files.read("a", MIB))
          .hasMessage("a: cannot be read: it expands to more than the archive says");
    }
  }

  @Test
  void foldersCountAsEntriesEvenIfTheyHaveNone() throws IOException {
    open(zip(250, index -> index + "/a".repeat(399))).close();
    assertRefused(zip(251, index -> index + "/a".repeat(399)), "more than 100000 files");
  }

  @Test
  void aZip64EndIsBelievedOnlyWithinTheLimits() throws IOException {
    try (PluginFiles files = open(withWideEnd(zip("a"), 1))) {
      assertThat(files.paths()).containsExactly("a");
    }
    assertRefused(withWideEnd(zip("a"), 500_000_000), "more than 100000 files");
  }

  @Test
  void aLongNameOrListIsRefused() throws IOException {
    assertRefused(zip("a".repeat(1001)), "over 1000 characters");
    assertRefused(zip(260, index -> index + "a".repeat(65_000)), "list of entries is over");
  }

  @Test
  void aNameThatIsThereTwiceIsRefused() throws IOException {
    String zip = new String(zip("one.txt", "two.txt"), ISO_8859_1);

    assertRefused(zip.replace("two.txt", "one.txt").getBytes(ISO_8859_1), "is there twice");
  }

  @Test
  void aCommentThatIsNotUtf8IsRefused() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, ISO_8859_1)) {
      ZipEntry entry = new ZipEntry("a");
      entry.setComment("é");
      zip.putNextEntry(entry);
    }

    assertRefused(bytes.toByteArray(), "not a plugin's jar, zip or folder");
  }

  private void assertRefused(byte[] zip, String why) {
    assertThatThrownBy(() -> open(zip))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("pack.zip: ", why);
  }

  private PluginFiles open(byte[] zip) throws IOException {
    Path folder = Files.createTempDirectory(temp, "zip");
    return PluginFiles.open(Files.write(folder.resolve("pack.zip"), zip));
  }

  private static byte[] zip(int count, IntFunction<String> name) throws IOException {
    return zip(IntStream.range(0, count).mapToObj(name).toArray(String[]::new));
  }

  /** Each file has three bytes. */
  private static byte[] zip(String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(new byte[3]);
      }
    }
    return bytes.toByteArray();
  }

  /** The zip, with its list saying that every file has this size. */
  private static byte[] sized(byte[] zip, int size) {
    ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < zip.length - 46; at++) {
      if (bytes.getInt(at) == 0x02014b50) {
        bytes.putInt(at + 24, size);
      }
    }
    return zip;
  }

  /** The zip with a Zip64 end that claims so many entries. */
  private static byte[] withWideEnd(byte[] zip, long entries) {
    int end = zip.length - 22;
    ByteBuffer old = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer out = ByteBuffer.allocate(zip.length + 76).order(ByteOrder.LITTLE_ENDIAN);
    out.put(zip, 0, end).putInt(0x06064b50).putLong(44).put(new byte[12]);
    out.putLong(entries).putLong(entries);
    out.putLong(old.getInt(end + 12)).putLong(old.getInt(end + 16));
    out.putInt(0x07064b50).putInt(0).putLong(end).putInt(1);
    return out.putInt(0x06054b50).putInt(0).putInt(-1).putLong(-1).array();
  }
}
