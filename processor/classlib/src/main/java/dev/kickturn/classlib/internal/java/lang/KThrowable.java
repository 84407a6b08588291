package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import java.io.PrintStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Throwable, whose stack trace has the author's frames alone, and of a deep one the innermost. */
public class KThrowable implements Serializable {
  private final @Nullable String message;
  private final String frames = authorsFrames();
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
    StackTraceElement[] trace = new StackTraceElement[count(frames)];
    for (int i = 0; i < trace.length; i++) {
      Object frame = frameAt(frames, i);
      trace[i] = new StackTraceElement(text(frame, 1), text(frame, 2), text(frame, 3), line(frame));
    }
    return trace;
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

  /** Its frames on one line, to follow its text; empty if no line of the author's led here. */
  public final String place() {
    return describe(frames);
  }

  @Override
  public String toString() {
    String text = getLocalizedMessage();
    return text == null ? getClass().getName() : getClass().getName() + ": " + text;
  }

  @Luau("authorsFrames()")
  private static native String authorsFrames();

  @Luau("describeFrames($0)")
  private static native String describe(String frames);

  @Luau("#string.split($0,\" \")-1")
  private static native int count(String frames);

  @Luau("frameAt($0,$1)")
  private static native Object frameAt(String frames, int index);

  @Luau("$0[$1]")
  private static native String text(Object frame, int key);

  @Luau("tonumber($0[4])")
  private static native int line(Object frame);
}
