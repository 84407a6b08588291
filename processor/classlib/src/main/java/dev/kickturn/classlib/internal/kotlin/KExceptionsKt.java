package dev.kickturn.classlib.internal.kotlin;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.java.lang.KThrowable;

/** The original prints to a {@code StringWriter}. */
@Patch
public final class KExceptionsKt {
  private KExceptionsKt() {}

  public static String stackTraceToString(KThrowable thrown) {
    KThrowable cause = thrown.getCause();
    return thrown
        + thrown.place()
        + "\n"
        + (cause == null ? "" : "Caused by: " + stackTraceToString(cause));
  }
}
