package dev.kickturn.classlib.internal.java.util;

/** A conversion that takes no precision has one. */
public class KIllegalFormatPrecisionException extends KIllegalFormatException {
  private final int precision;

  public KIllegalFormatPrecisionException(int precision) {
    super(Integer.toString(precision));
    this.precision = precision;
  }

  public int getPrecision() {
    return precision;
  }
}
