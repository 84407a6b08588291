package dev.kickturn.formats.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** The one encoding that the game and Thunderstore take. */
public final class Utf8 {
  private Utf8() {}

  /** Throws {@link InvalidInputException} unless the file is UTF-8 with no byte-order mark. */
  public static String decode(String place, byte[] file) {
    CharBuffer buffer = CharBuffer.allocate(file.length);
    boolean malformed = UTF_8.newDecoder().decode(ByteBuffer.wrap(file), buffer, true).isError();
    String text = buffer.flip().toString();
    if (malformed) {
      long line = 1 + text.chars().filter(c -> c == '\n').count();
      throw new InvalidInputException(
          place + ":" + line, "this line is not UTF-8; save the file as UTF-8 without a BOM");
    }
    if (text.startsWith("\uFEFF")) {
      throw new InvalidInputException(
          place, "the file starts with a byte-order mark; save it as UTF-8 without a BOM");
    }
    return text;
  }
}
