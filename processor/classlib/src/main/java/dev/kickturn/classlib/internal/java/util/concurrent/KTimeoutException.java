package dev.kickturn.classlib.internal.java.util.concurrent;

import org.jspecify.annotations.Nullable;

/** TeaVM lacks this class. */
public class KTimeoutException extends Exception {
  public KTimeoutException() {}

  public KTimeoutException(@Nullable String message) {
    super(message);
  }
}
