package dev.kickturn.classlib.internal.java.nio.charset;

/** UnsupportedCharsetException. */
public class KUnsupportedCharsetException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public KUnsupportedCharsetException(String charset) {
    super(charset);
  }
}
