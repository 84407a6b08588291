package dev.kickturn.classlib.internal.text;

import dev.kickturn.classlib.internal.Luau;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Text to and from the bytes of the standard charsets, with the JDK's replacement characters. */
public final class Encodings {
  private static final char REPLACEMENT = 0xFFFD;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private Encodings() {}

  public static Charset named(String name) throws UnsupportedEncodingException {
    if (!Charset.isSupported(name)) {
      throw new UnsupportedEncodingException(name);
    }
    return Charset.forName(name);
  }

  public static byte[] toUtf8(String text) {
    return bytesOf(utf8(text));
  }

  public static byte[] encode(String text, String charset) {
    if (charset.equals("UTF-8")) {
      return toUtf8(text);
    }
    StringBuilder bytes = new StringBuilder();
    String marked = charset.equals("UTF-16") && !text.isEmpty() ? BYTE_ORDER_MARK + text : text;
    int at = 0;
    while (at < marked.length()) {
      int point = marked.codePointAt(at);
      at += Character.charCount(point);
      if (charset.startsWith("UTF-16")) {
        for (char unit : Character.toChars(isHalf(point) ? REPLACEMENT : point)) {
          char ordered = charset.endsWith("LE") ? Character.reverseBytes(unit) : unit;
          bytes.append(rawByte(ordered >> 8)).append(rawByte(ordered & 255));
        }
      } else {
        bytes.append(rawByte(point < limitOf(charset) ? point : '?'));
      }
    }
    return bytesOf(bytes.toString());
  }

  public static String decode(byte[] bytes, int from, int to, String charset) {
    if (charset.startsWith("UTF")) {
      return charset.equals("UTF-8")
          ? fromUtf8(bytes, from, to)
          : fromUtf16(bytes, from, to, charset);
    }
    StringBuilder text = new StringBuilder();
    for (int at = from; at < to; at++) {
      int unit = bytes[at] & 255;
      text.append(unit < limitOf(charset) ? (char) unit : REPLACEMENT);
    }
    return text.toString();
  }

  /** The longest start of a sequence that could have been valid becomes one replacement. */
  public static String fromUtf8(byte[] bytes, int from, int to) {
    StringBuilder text = new StringBuilder();
    int at = from;
    while (at < to) {
      int first = bytes[at++] & 255;
      int missing = first < 0xC2 || first > 0xF4 ? 0 : first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
      int point = first < 128 ? first : missing == 0 ? REPLACEMENT : first & (63 >> missing);
      int lowest = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
      int highest = first == 0xF4 ? 0x8F : 0xBF;
      while (missing > 0
          && at < to
          && (bytes[at] & 255) >= lowest
          && (bytes[at] & 255) <= highest) {
        point = point * 64 + (bytes[at++] & 63);
        missing--;
        lowest = 0x80;
        highest = 0xBF;
      }
      text.append(Strings.ofPoint(missing > 0 || isHalf(point) ? REPLACEMENT : point));
    }
    return text.toString();
  }

  private static String fromUtf16(byte[] bytes, int from, int to, String charset) {
    StringBuilder text = new StringBuilder();
    int first = charset.equals("UTF-16") && to - from > 1 ? unitAt(bytes, from, false) : 0;
    boolean lowFirst = charset.endsWith("LE") || first == 0xFFFE;
    int at = first == BYTE_ORDER_MARK || first == 0xFFFE ? from + 2 : from;
    while (at < to) {
      char unit = at + 1 < to ? unitAt(bytes, at, lowFirst) : REPLACEMENT;
      char next = at + 3 < to ? unitAt(bytes, at + 2, lowFirst) : REPLACEMENT;
      if (Character.isSurrogatePair(unit, next)) {
        text.append(unit).append(next);
      } else {
        text.append(isHalf(unit) ? REPLACEMENT : unit);
      }
      at += Character.isHighSurrogate(unit) ? 4 : 2;
    }
    return text.toString();
  }

  private static char unitAt(byte[] bytes, int at, boolean lowFirst) {
    char unit = (char) (bytes[at] * 256 + (bytes[at + 1] & 255));
    return lowFirst ? Character.reverseBytes(unit) : unit;
  }

  private static boolean isHalf(int point) {
    return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
  }

  private static int limitOf(String charset) {
    return charset.equals("US-ASCII") ? 128 : 256;
  }

  /** The argument is a Luau string of any bytes, and so no Java text. */
  private static byte[] bytesOf(String raw) {
    byte[] bytes = new byte[size(raw)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) byteAt(raw, i);
    }
    return bytes;
  }

  @Luau("toUtf8($0)")
  private static native String utf8(String text);

  @Luau("string.char($0)")
  private static native String rawByte(int value);

  @Luau("#$0")
  private static native int size(String raw);

  @Luau("string.byte($0,$1+1)+0")
  private static native int byteAt(String raw, int index);
}
