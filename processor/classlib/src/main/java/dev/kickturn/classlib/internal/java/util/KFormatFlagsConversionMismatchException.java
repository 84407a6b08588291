package dev.kickturn.classlib.internal.java.util;

/** A flag means nothing for its conversion. */
public class KFormatFlagsConversionMismatchException extends KIllegalFormatException {
  private final String flags;
  private final char conversion;

  public KFormatFlagsConversionMismatchException(String flags, char conversion) {
    super("Conversion = " + conversion + ", Flags = " + flags);
    this.flags = flags;
    this.conversion = conversion;
  }

  public String getFlags() {
    return flags;
  }

  public char getConversion() {
    return conversion;
  }
}
