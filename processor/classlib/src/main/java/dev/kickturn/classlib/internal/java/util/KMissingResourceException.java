package dev.kickturn.classlib.internal.java.util;

/** What a library gets that looks for a translation of its messages. */
public class KMissingResourceException extends RuntimeException {
  private final String className;
  private final String key;

  /** The compiler's own constructor. */
  public KMissingResourceException(String message) {
    this(message, "", "");
  }

  public KMissingResourceException(String message, String className, String key) {
    super(message);
    this.className = className;
    this.key = key;
  }

  public String getClassName() {
    return className;
  }

  public String getKey() {
    return key;
  }
}
