package dev.kickturn.classlib.internal.java.util;

/** A conversion that takes no width has one. */
public class KIllegalFormatWidthException extends KIllegalFormatException {
  private final int width;

  public KIllegalFormatWidthException(int width) {
    super(Integer.toString(width));
    this.width = width;
  }

  public int getWidth() {
    return width;
  }
}
