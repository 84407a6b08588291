package dev.kickturn.classlib.internal.java.util;

import java.util.NoSuchElementException;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** OptionalInt. */
public final class KOptionalInt {
  private final boolean isPresent;
  private final int value;

  private KOptionalInt(boolean isPresent, int value) {
    this.isPresent = isPresent;
    this.value = value;
  }

  public static KOptionalInt empty() {
    return new KOptionalInt(false, 0);
  }

  public static KOptionalInt of(int value) {
    return new KOptionalInt(true, value);
  }

  public boolean isPresent() {
    return isPresent;
  }

  public boolean isEmpty() {
    return !isPresent;
  }

  public int getAsInt() {
    if (!isPresent) {
      throw new NoSuchElementException("No value present");
    }
    return value;
  }

  public int orElse(int fallback) {
    return isPresent ? value : fallback;
  }

  public int orElseGet(IntSupplier fallback) {
    return isPresent ? value : fallback.getAsInt();
  }

  public int orElseThrow() {
    return getAsInt();
  }

  public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
    if (!isPresent) {
      throw failure.get();
    }
    return value;
  }

  public void ifPresent(IntConsumer action) {
    if (isPresent) {
      action.accept(value);
    }
  }

  public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
    if (isPresent) {
      action.accept(value);
    } else {
      otherwise.run();
    }
  }

  public IntStream stream() {
    return isPresent ? IntStream.of(value) : IntStream.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KOptionalInt optional
        && isPresent == optional.isPresent
        && value == optional.value;
  }

  @Override
  public int hashCode() {
    return Integer.hashCode(value);
  }

  @Override
  public String toString() {
    return isPresent ? "OptionalInt[" + value + "]" : "OptionalInt.empty";
  }
}
