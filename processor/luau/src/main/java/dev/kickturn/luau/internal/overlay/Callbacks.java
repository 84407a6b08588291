package dev.kickturn.luau.internal.overlay;

import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.internal.Limits;
import dev.kickturn.luau.internal.overlay.java.lang.KThrowable;
import org.jspecify.annotations.Nullable;

/**
 * The Java that Luau code calls, by these methods' names. Those named {@code read...} and {@code
 * write...} convert values from and to the game's; there, an Object is a raw Luau value.
 */
public final class Callbacks {
  private Callbacks() {}

  public static RuntimeException newNullPointer() {
    return new NullPointerException();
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

  public static void throwNullPointer() {
    throw newNullPointer();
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

  @Luau("fromUtf8($0)")
  public static native @Nullable String readText(@Nullable Object raw);

  @Luau("toUtf8($0)")
  public static native @Nullable Object writeText(@Nullable String text);

  public static Outcome readOutcome(@Nullable Object ok, @Nullable Object why) {
    return Raw.isTrue(ok) ? Outcome.done() : Outcome.refused(Raw.orEmpty(readText(why)));
  }

  public static @Nullable Double readNumber(@Nullable Object raw) {
    return Raw.is(raw, "number") ? Double.valueOf(Raw.number(raw)) : null;
  }

  public static @Nullable Vector readVector(@Nullable Object raw) {
    return raw == null ? null : new Vector(Raw.x(raw), Raw.y(raw), Raw.z(raw));
  }

  public static @Nullable Object writeVector(@Nullable Vector vector) {
    return vector == null ? null : Raw.vector(vector.x(), vector.y(), vector.z());
  }

  public static @Nullable String[] readTexts(@Nullable Object raw) {
    @Nullable String[] texts = new String[raw == null ? 0 : Raw.length(raw)];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = readText(Raw.item(raw, i));
    }
    return texts;
  }

  public static @Nullable Object writeTexts(String @Nullable [] texts) {
    if (texts == null) {
      return null;
    }
    Object list = Raw.newList();
    for (String text : texts) {
      Raw.add(list, writeText(text));
    }
    return list;
  }

  /** The API stores no tables, so one reads as nothing. */
  public static @Nullable Object readAny(@Nullable Object raw) {
    if (Raw.is(raw, "boolean")) {
      return Raw.isTrue(raw);
    }
    return Raw.is(raw, "number") ? readNumber(raw) : readText(raw);
  }

  public static @Nullable Object writeAny(@Nullable Object value) {
    if (value instanceof Double number) {
      return Raw.of(number.doubleValue());
    }
    return value instanceof Boolean flag ? Raw.of(flag.booleanValue()) : writeText((String) value);
  }
}
