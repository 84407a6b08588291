package dev.kickturn.classlib.internal;

import dev.kickturn.classlib.internal.java.lang.KThrowable;
import dev.kickturn.internal.Limits;
import org.jspecify.annotations.Nullable;

/** The Java that Luau code calls, by these methods' names. */
public final class Callbacks {
  private Callbacks() {}

  /** The subject is the author's name for what was null, if it is known. */
  public static RuntimeException newNullPointer(@Nullable String subject) {
    return new NullPointerException(subject == null ? null : subject + " is null");
  }

  public static Error newStackOverflow() {
    return new StackOverflowError();
  }

  public static RuntimeException newIllegalArgument(String message) {
    return new IllegalArgumentException(message);
  }

  public static Error initialiserFailure(Throwable thrown) {
    return thrown instanceof Error error ? error : new ExceptionInInitializerError(thrown);
  }

  public static void throwNullPointer(@Nullable String subject) {
    throw newNullPointer(subject);
  }

  public static void throwClassCast() {
    throw new ClassCastException();
  }

  public static void throwDivisionByZero() {
    throw new ArithmeticException("/ by zero");
  }

  public static void throwNegativeSize(int size) {
    throw new NegativeArraySizeException("" + size);
  }

  public static void throwOutOfBounds(int index, int length) {
    throw new ArrayIndexOutOfBoundsException(outOfBounds(index, length));
  }

  public static void throwClassIsBroken() {
    throw new NoClassDefFoundError("Could not initialize class");
  }

  public static void throwMissingCall(String name) {
    throw Limits.missing(name);
  }

  public static String outOfBounds(int index, int length) {
    return "Index " + index + " out of bounds for length " + length;
  }

  /** An uncaught exception for the game's log, in the words that the JVM host uses. */
  public static String describe(Throwable thrown) {
    Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : null;
    Throwable shown = cause != null ? cause : thrown;
    return shown + ((KThrowable) (Object) shown).place();
  }
}
