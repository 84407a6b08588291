package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** TeaVM's lacks the protected constructor. */
public class KException extends Throwable {
  public KException() {}

  public KException(@Nullable String message) {
    super(message);
  }

  public KException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public KException(@Nullable Throwable cause) {
    super(cause);
  }

  protected KException(
      @Nullable String message, @Nullable Throwable cause, boolean suppresses, boolean writable) {
    super(message, cause, suppresses, writable);
  }
}
