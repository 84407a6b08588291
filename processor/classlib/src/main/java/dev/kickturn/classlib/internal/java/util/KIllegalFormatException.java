package dev.kickturn.classlib.internal.java.util;

/** The parent of the format exceptions, which TeaVM has only in part and in other words. */
public class KIllegalFormatException extends IllegalArgumentException {
  public KIllegalFormatException(String message) {
    super(message);
  }
}
