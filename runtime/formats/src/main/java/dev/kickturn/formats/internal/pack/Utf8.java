package dev.kickturn.formats.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.TextFiles;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The one encoding that the game and Thunderstore take. */
public final class Utf8 {
  private Utf8() {}

  /** Throws {@link InvalidInputException} unless the file is UTF-8 with no byte-order mark. */
  public static String require(String place, byte[] file) {
    String text = TextFiles.decode(file);
    int wrong = Arrays.mismatch(file, text.getBytes(UTF_8));
    if (wrong < 0) {
      return text;
    }
    long line = 1 + IntStream.range(0, wrong).filter(at -> file[at] == '\n').count();
    throw new InvalidInputException(
        place + ":" + line,
        (wrong == 0 ? "the file has a byte-order mark, or" : "this line")
            + " is not UTF-8; save the file as UTF-8 without a BOM");
  }
}
