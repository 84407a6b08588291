package dev.kickturn.classlib.internal.java.util;

/** A specifier has no argument. */
public class KMissingFormatArgumentException extends KIllegalFormatException {
  private final String specifier;

  public KMissingFormatArgumentException(String specifier) {
    super("Format specifier '" + specifier + "'");
    this.specifier = specifier;
  }

  public String getFormatSpecifier() {
    return specifier;
  }
}
