package dev.kickturn.classlib.internal.java.util;

/** A specifier asks for padding and has no width. */
public class KMissingFormatWidthException extends KIllegalFormatException {
  private final String specifier;

  public KMissingFormatWidthException(String specifier) {
    super(specifier);
    this.specifier = specifier;
  }

  public String getFormatSpecifier() {
    return specifier;
  }
}
