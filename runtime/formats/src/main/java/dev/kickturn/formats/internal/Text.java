package dev.kickturn.formats.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers and users' text as messages show them: the same in every locale, and on one line. */
public final class Text {
  private static final int KIB = 1024;
  private static final int MIB = KIB * KIB;
  private static final int LONGEST_QUOTE = 300;

  private Text() {}

  /** A number rounded to at most this many decimals, without trailing zeros. */
  public static String number(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    return BigDecimal.valueOf(value)
        .setScale(decimals, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  public static String number(double value) {
    return number(value, 6);
  }

  /** Such as {@code 0.55 s}. */
  public static String seconds(double seconds) {
    return number(seconds, 3) + " s";
  }

  /** Such as {@code 12 bytes}, {@code 3.5 KiB} or {@code 48 MiB}. */
  public static String size(long bytes) {
    if (bytes < KIB) {
      return count(bytes, "byte");
    }
    return bytes < MIB
        ? number((double) bytes / KIB, 1) + " KiB"
        : number((double) bytes / MIB, 2) + " MiB";
  }

  /** Such as {@code 1 frame} or {@code 2 frames}. */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** The text in double quotes, with invisible characters spelled out and a long text cut. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .forEach(
            point -> {
              if (isInvisible(point)) {
                quoted.append("\\u%04x".formatted(point));
              } else {
                quoted.appendCodePoint(point);
              }
            });
    boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }

  private static boolean isInvisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }

  /** The length that the game's limits count. */
  public static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }

  /** The longest start of the text that fits in this many UTF-8 bytes. */
  public static String cut(String text, int limitBytes) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length <= limitBytes) {
      return text;
    }
    int end = limitBytes;
    while (end > 0 && (bytes[end] & 0xC0) == 0x80) {
      end--;
    }
    return new String(bytes, 0, end, UTF_8);
  }
}
