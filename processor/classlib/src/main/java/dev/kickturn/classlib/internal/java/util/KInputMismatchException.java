package dev.kickturn.classlib.internal.java.util;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** TeaVM lacks this class. */
public class KInputMismatchException extends NoSuchElementException {
  public KInputMismatchException() {}

  public KInputMismatchException(@Nullable String message) {
    super(message);
  }
}
