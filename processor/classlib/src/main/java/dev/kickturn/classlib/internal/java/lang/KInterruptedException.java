package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** TeaVM's takes no message. */
public class KInterruptedException extends Exception {
  public KInterruptedException() {}

  public KInterruptedException(@Nullable String message) {
    super(message);
  }
}
