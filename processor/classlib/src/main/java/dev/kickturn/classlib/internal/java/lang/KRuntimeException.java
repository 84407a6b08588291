package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** TeaVM's lacks the protected constructor. */
public class KRuntimeException extends Exception {
  public KRuntimeException() {}

  public KRuntimeException(@Nullable String message) {
    super(message);
  }

  public KRuntimeException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public KRuntimeException(@Nullable Throwable cause) {
    super(cause);
  }

  protected KRuntimeException(
      @Nullable String message, @Nullable Throwable cause, boolean suppresses, boolean writable) {
    super(message, cause, suppresses, writable);
  }
}
