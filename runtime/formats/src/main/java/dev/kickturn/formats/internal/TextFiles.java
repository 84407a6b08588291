package dev.kickturn.formats.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns the bytes of a user's file into text. */
public final class TextFiles {
  /** What stands in the text for bytes that are no character. */
  public static final char UNDECODABLE = '\uFFFD';

  private TextFiles() {}

  /** UTF-8, or UTF-16 by its byte-order mark, since Windows tools save either unasked. */
  // The builder is new, and in an author's tests their own, older Commons IO takes our place.
  @SuppressWarnings("deprecation")
  public static String decode(byte[] file) {
    try (BOMInputStream in =
        new BOMInputStream(
            new ByteArrayInputStream(file),
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE)) {
      return new String(in.readAllBytes(), in.hasBOM() ? in.getBOMCharsetName() : UTF_8.name());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
