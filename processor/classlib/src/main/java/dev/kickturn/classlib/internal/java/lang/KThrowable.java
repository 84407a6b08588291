package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import java.io.PrintStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Throwable, whose stack trace is the one line of the author's at which it was made. */
public class KThrowable implements Serializable {
  private final @Nullable String message;
  private final int line = authorsLine();
  private @Nullable KThrowable cause;
  private boolean causeIsSet;
  private KThrowable @Nullable [] suppressed;

  public KThrowable() {
    message = null;
  }

  public KThrowable(@Nullable String message) {
    this.message = message;
  }

  public KThrowable(@Nullable String message, @Nullable KThrowable cause) {
    this.message = message;
    this.cause = cause;
    causeIsSet = true;
  }

  public KThrowable(@Nullable KThrowable cause) {
    this(cause == null ? null : cause.toString(), cause);
  }

  protected KThrowable(
      @Nullable String message, @Nullable KThrowable cause, boolean suppresses, boolean writable) {
    this(message, cause);
  }

  public @Nullable String getMessage() {
    return message;
  }

  public @Nullable String getLocalizedMessage() {
    return getMessage();
  }

  public @Nullable KThrowable getCause() {
    return cause;
  }

  public KThrowable initCause(@Nullable KThrowable cause) {
    if (causeIsSet) {
      throw new IllegalStateException("Can't overwrite cause");
    }
    this.cause = cause;
    causeIsSet = true;
    return this;
  }

  public final void addSuppressed(KThrowable other) {
    KThrowable[] before = getSuppressed();
    KThrowable[] all = new KThrowable[before.length + 1];
    System.arraycopy(before, 0, all, 0, before.length);
    all[before.length] = other;
    suppressed = all;
  }

  public final KThrowable[] getSuppressed() {
    return suppressed == null ? new KThrowable[0] : suppressed.clone();
  }

  public KThrowable fillInStackTrace() {
    return this;
  }

  public StackTraceElement[] getStackTrace() {
    return line == 0
        ? new StackTraceElement[0]
        : new StackTraceElement[] {new StackTraceElement("", "", fileOf(line), numberOf(line))};
  }

  public void setStackTrace(StackTraceElement[] trace) {}

  public void printStackTrace() {
    printStackTrace(System.err);
  }

  public void printStackTrace(PrintStream stream) {
    stream.println(this + place());
    if (cause != null) {
      stream.print("Caused by: ");
      cause.printStackTrace(stream);
    }
  }

  /** Such as {@code " (Stylish.java:12)"}; empty if no line of the author's led here. */
  public final String place() {
    return line == 0 ? "" : " (" + fileOf(line) + ":" + numberOf(line) + ")";
  }

  @Override
  public String toString() {
    String text = getLocalizedMessage();
    return text == null ? getClass().getName() : getClass().getName() + ": " + text;
  }

  @Luau("authorsLine()")
  private static native int authorsLine();

  @Luau("fileOfLine($0)")
  private static native String fileOf(int line);

  @Luau("numberOfLine($0)")
  private static native int numberOf(int line);
}
