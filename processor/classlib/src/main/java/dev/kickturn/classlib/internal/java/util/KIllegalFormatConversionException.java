package dev.kickturn.classlib.internal.java.util;

/** An argument is of the wrong class for its conversion. */
public class KIllegalFormatConversionException extends KIllegalFormatException {
  private final char conversion;
  private final Class<?> argumentClass;

  public KIllegalFormatConversionException(char conversion, Class<?> argumentClass) {
    super(conversion + " != " + argumentClass.getName());
    this.conversion = conversion;
    this.argumentClass = argumentClass;
  }

  public char getConversion() {
    return conversion;
  }

  public Class<?> getArgumentClass() {
    return argumentClass;
  }
}
