package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kickturn.formats.InvalidInputException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Checks an icon and finds its size. ImageIO would need the desktop libraries. */
final class Png {
  private static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";
  private static final String JPEG_SIGNATURE = "\u00FF\u00D8\u00FF";
  private static final int HEADER_BYTES = 13;

  /** A chunk's length, type and checksum. */
  private static final int FRAME_BYTES = 12;

  record Size(int width, int height) {}

  private Png() {}

  /** Throws {@link InvalidInputException} unless the file is a PNG with all its chunks intact. */
  static Size size(String place, byte[] file) {
    String start = new String(file, 0, Math.min(file.length, SIGNATURE.length()), ISO_8859_1);
    if (!start.equals(SIGNATURE)) {
      throw new InvalidInputException(
          place,
          (start.startsWith(JPEG_SIGNATURE) ? "this is a JPEG" : "this is not a PNG")
              + ", whatever its name; Thunderstore takes only a real PNG, so export it as one");
    }
    List<String> chunks = intactChunks(file);
    ByteBuffer header = ByteBuffer.wrap(file).position(SIGNATURE.length());
    if (chunks.indexOf("IHDR") != 0
        || header.getInt() != HEADER_BYTES
        || !chunks.containsAll(List.of("IDAT", "IEND"))) {
      throw new InvalidInputException(
          place, "this PNG is damaged or cut short; Thunderstore takes only one that it can read");
    }
    header.getInt(); // The chunk's type.
    return new Size(header.getInt(), header.getInt());
  }

  /** The chunks' types, up to the first that is cut short or fails its checksum. */
  private static List<String> intactChunks(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    List<String> types = new ArrayList<>();
    int at = SIGNATURE.length();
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
}
