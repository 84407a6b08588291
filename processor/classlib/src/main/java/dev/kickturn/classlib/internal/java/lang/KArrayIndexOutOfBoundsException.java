package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.Nullable;

/** The JDK's message. */
public class KArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  public KArrayIndexOutOfBoundsException() {}

  public KArrayIndexOutOfBoundsException(@Nullable String message) {
    super(message);
  }

  public KArrayIndexOutOfBoundsException(int index) {
    super("Array index out of range: " + index);
  }
}
