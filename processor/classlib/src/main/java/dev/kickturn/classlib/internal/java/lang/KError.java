package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** TeaVM's lacks the protected constructor. */
public class KError extends Throwable {
  public KError() {}

  public KError(@Nullable String message) {
    super(message);
  }

  public KError(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public KError(@Nullable Throwable cause) {
    super(cause);
  }

  protected KError(
      @Nullable String message, @Nullable Throwable cause, boolean suppresses, boolean writable) {
    super(message, cause, suppresses, writable);
  }
}
