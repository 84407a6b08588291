package dev.kickturn.classlib.internal.java.util;

/** A specifier has a flag twice. */
public class KDuplicateFormatFlagsException extends KIllegalFormatException {
  private final String flags;

  public KDuplicateFormatFlagsException(String flags) {
    super("Flags = '" + flags + "'");
    this.flags = flags;
  }

  public String getFlags() {
    return flags;
  }
}
