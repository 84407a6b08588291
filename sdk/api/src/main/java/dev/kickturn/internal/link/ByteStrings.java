package dev.kickturn.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Luau's strings, which are any bytes, as Java's. A byte that is no part of a UTF-8 character
 * becomes a lone surrogate: it counts as one byte against the game's limits, and returns unchanged.
 */
public final class ByteStrings {
  private static final int STRAY = 0xDC00;

  private ByteStrings() {}

  /** The text for people: stray bytes become the replacement character. */
  public static String readable(String text) {
    return new String(encode(text), UTF_8);
  }

  public static String decode(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) (STRAY + Byte.toUnsignedInt(in.get())));
    }
    return out.flip().toString();
  }

  public static byte[] encode(String text) {
    if (text.codePoints().noneMatch(ByteStrings::isStray)) {
      return text.getBytes(UTF_8);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int point : text.codePoints().toArray()) {
      if (isStray(point)) {
        out.write(point - STRAY);
      } else {
        out.writeBytes(Character.toString(point).getBytes(UTF_8));
      }
    }
    return out.toByteArray();
  }

  /** luau-web compiles only valid UTF-8. In a quoted string, an escape gives the same byte. */
  public static String escapeStrays(String source) {
    StringBuilder escaped = new StringBuilder(source.length());
    source
        .codePoints()
        .forEach(
            point -> {
              if (isStray(point)) {
                escaped.append("\\x").append(Integer.toHexString(point - STRAY));
              } else {
                escaped.appendCodePoint(point);
              }
            });
    return escaped.toString();
  }

  private static boolean isStray(int point) {
    return point >= STRAY + 0x80 && point <= STRAY + 0xFF;
  }
}
