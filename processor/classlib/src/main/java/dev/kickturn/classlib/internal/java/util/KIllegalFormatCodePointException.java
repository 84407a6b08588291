package dev.kickturn.classlib.internal.java.util;

/** The argument of {@code %c} is no character. */
public class KIllegalFormatCodePointException extends KIllegalFormatException {
  private final int codePoint;

  public KIllegalFormatCodePointException(int codePoint) {
    super("Code point = 0x" + Integer.toHexString(codePoint));
    this.codePoint = codePoint;
  }

  public int getCodePoint() {
    return codePoint;
  }
}
