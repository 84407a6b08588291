package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** Takes an exception for its cause as well as its message. */
public class KAssertionError extends Error {
  public KAssertionError() {}

  public KAssertionError(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public KAssertionError(@Nullable Object detail) {
    super(String.valueOf(detail));
    if (detail instanceof Throwable cause) {
      initCause(cause);
    }
  }

  public KAssertionError(boolean detail) {
    super(String.valueOf(detail));
  }

  public KAssertionError(char detail) {
    super(String.valueOf(detail));
  }

  public KAssertionError(int detail) {
    super(String.valueOf(detail));
  }

  public KAssertionError(long detail) {
    super(String.valueOf(detail));
  }

  public KAssertionError(float detail) {
    super(String.valueOf(detail));
  }

  public KAssertionError(double detail) {
    super(String.valueOf(detail));
  }
}
