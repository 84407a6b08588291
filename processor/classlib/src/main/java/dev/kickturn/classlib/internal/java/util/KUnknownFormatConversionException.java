package dev.kickturn.classlib.internal.java.util;

/** What follows a percent sign is no specifier. */
public class KUnknownFormatConversionException extends KIllegalFormatException {
  private final String conversion;

  public KUnknownFormatConversionException(String conversion) {
    super("Conversion = '" + conversion + "'");
    this.conversion = conversion;
  }

  public String getConversion() {
    return conversion;
  }
}
