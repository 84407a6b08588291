package dev.kickturn.internal;

/** The lengths that the game's limits count. */
public final class Utf8 {
  private Utf8() {}

  public static int length(String text) {
    int bytes = 0;
    for (int i = 0; i < text.length(); i++) {
      char unit = text.charAt(i);
      boolean surrogate = unit >= 0xD800 && unit <= 0xDFFF;
      bytes += unit < 0x80 ? 1 : unit < 0x800 || surrogate ? 2 : 3;
    }
    return bytes;
  }

  /** Returns the text, or throws if its length is outside the inclusive range. */
  public static String check(String what, String text, int min, int max) {
    int bytes = length(text);
    if (bytes < min || bytes > max) {
      throw new IllegalArgumentException(
          what + " \"" + text + "\" has " + bytes + " bytes; it must have " + min + " to " + max);
    }
    return text;
  }
}
