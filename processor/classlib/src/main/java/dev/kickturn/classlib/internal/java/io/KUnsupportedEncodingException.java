package dev.kickturn.classlib.internal.java.io;

import java.io.IOException;

/** UnsupportedEncodingException, which String's methods that take a charset's name declare. */
public class KUnsupportedEncodingException extends IOException {
  private static final long serialVersionUID = 1;

  public KUnsupportedEncodingException(String charset) {
    super(charset);
  }
}
