package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** TeaVM lacks this class. */
public class KExceptionInInitializerError extends LinkageError {
  public KExceptionInInitializerError() {}

  public KExceptionInInitializerError(@Nullable String message) {
    super(message);
  }

  public KExceptionInInitializerError(@Nullable Throwable cause) {
    super(null, cause);
  }

  public @Nullable Throwable getException() {
    return getCause();
  }
}
