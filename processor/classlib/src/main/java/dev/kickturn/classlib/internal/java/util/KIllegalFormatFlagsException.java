package dev.kickturn.classlib.internal.java.util;

/** A specifier has flags that exclude each other. */
public class KIllegalFormatFlagsException extends KIllegalFormatException {
  private final String flags;

  public KIllegalFormatFlagsException(String flags) {
    super("Flags = '" + flags + "'");
    this.flags = flags;
  }

  public String getFlags() {
    return flags;
  }
}
