package dev.kickturn.formats.internal.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;

/** Finds the size of a PNG or a JPEG. */
public final class Images {
  private static final String PNG = "\u0089PNG\r\n\u001A\n";
  private static final String JPEG = "\u00FF\u00D8\u00FF";
  private static final int PNG_HEADER_BYTES = 13;

  /** A chunk's length, type and checksum. */
  private static final int FRAME_BYTES = 12;

  /** In the range of a JPEG's frame markers, these stand for tables. */
  private static final Set<Integer> NOT_FRAMES = Set.of(0xC4, 0xC8, 0xCC);

  public record Size(int width, int height) {}

  private Images() {}

  public static boolean isPng(byte[] file) {
    return startsWith(file, PNG);
  }

  public static boolean isJpeg(byte[] file) {
    return startsWith(file, JPEG);
  }

  /** Empty if the file is neither, or is damaged. */
  public static Optional<Size> size(byte[] file) {
    return isPng(file) ? pngSize(file) : isJpeg(file) ? jpegSize(file) : Optional.empty();
  }

  private static Optional<Size> pngSize(byte[] file) {
    List<String> chunks = intactChunks(file);
    ByteBuffer header = ByteBuffer.wrap(file).position(PNG.length());
    if (chunks.indexOf("IHDR") != 0
        || header.getInt() != PNG_HEADER_BYTES
        || !chunks.containsAll(List.of("IDAT", "IEND"))) {
      return Optional.empty();
    }
    header.getInt(); // The chunk's type.
    return Optional.of(new Size(header.getInt(), header.getInt()));
  }

  /** The chunks' types, up to the first that is cut short or fails its checksum. */
  private static List<String> intactChunks(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    List<String> types = new ArrayList<>();
    int at = PNG.length();
    while (file.length - at >= FRAME_BYTES) {
      int length = bytes.getInt(at);
      if (length < 0
          || length > file.length - at - FRAME_BYTES
          || bytes.getInt(at + 8 + length) != checksum(file, at, length)) {
        break;
      }
      types.add(new String(file, at + 4, 4, ISO_8859_1));
      at += FRAME_BYTES + length;
    }
    return types;
  }

  /** Over the type and data of the chunk that starts here. */
  private static int checksum(byte[] bytes, int chunkStart, int dataLength) {
    CRC32 crc = new CRC32();
    crc.update(bytes, chunkStart + 4, 4 + dataLength);
    return (int) crc.getValue();
  }

  /** Each segment is 0xFF, a marker and a length. A frame's goes on with depth, height, width. */
  private static Optional<Size> jpegSize(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int at = 2;
    while (at + 9 <= file.length && file[at] == (byte) 0xFF) {
      int marker = file[at + 1] & 0xFF;
      if (marker >> 4 == 0xC && !NOT_FRAMES.contains(marker)) {
        return Optional.of(new Size(bytes.getChar(at + 7), bytes.getChar(at + 5)));
      }
      at += marker == 0xFF ? 1 : 2 + bytes.getChar(at + 2);
    }
    return Optional.empty();
  }

  private static boolean startsWith(byte[] file, String signature) {
    return new String(file, 0, Math.min(file.length, signature.length()), ISO_8859_1)
        .equals(signature);
  }
}
