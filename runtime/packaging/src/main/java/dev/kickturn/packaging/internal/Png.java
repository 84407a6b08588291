package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kickturn.formats.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.zip.Adler32;
import java.util.zip.CRC32;

/**
 * As much of PNG as an icon needs. ImageIO would need the desktop libraries, and its bytes vary
 * with the JDK and its zlib.
 */
final class Png {
  private static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";
  private static final String JPEG_SIGNATURE = "\u00FF\u00D8\u00FF";
  private static final int HEADER_BYTES = 13;

  /** A chunk's length, type and checksum. */
  private static final int FRAME_BYTES = 12;

  private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
  private static final byte[] ZLIB_START = {0x78, 0x01};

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

  /** An opaque square picture, from a function that gives 0xRRGGBB for x and y. */
  static byte[] write(int side, IntBinaryOperator colourAt) {
    ByteArrayOutputStream pixels = new ByteArrayOutputStream();
    pixels.writeBytes(ZLIB_START);
    Adler32 checksum = new Adler32();
    for (int y = 0; y < side; y++) {
      byte[] row = row(side, y, colourAt);
      // A stored block for each row. The zip compresses them, and no zlib has a say here.
      pixels.write(y == side - 1 ? 1 : 0);
      ByteBuffer lengths = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN);
      pixels.writeBytes(lengths.putShort((short) row.length).putShort((short) ~row.length).array());
      pixels.writeBytes(row);
      checksum.update(row);
    }
    pixels.writeBytes(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());

    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).putInt(side).putInt(side);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE.getBytes(ISO_8859_1));
    file.writeBytes(chunk("IHDR", header.put(EIGHT_BIT_RGB).array()));
    file.writeBytes(chunk("IDAT", pixels.toByteArray()));
    file.writeBytes(chunk("IEND", new byte[0]));
    return file.toByteArray();
  }

  private static byte[] row(int side, int y, IntBinaryOperator colourAt) {
    ByteBuffer row = ByteBuffer.allocate(1 + 3 * side).put((byte) 0); // No filter.
    for (int x = 0; x < side; x++) {
      int colour = colourAt.applyAsInt(x, y);
      row.put((byte) (colour >> 16)).putShort((short) colour);
    }
    return row.array();
  }

  private static byte[] chunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(FRAME_BYTES + data.length);
    chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
    return chunk.putInt(checksum(chunk.array(), 0, data.length)).array();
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
