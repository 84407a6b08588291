package dev.kickturn.classlib.internal.java.util;

import java.util.NoSuchElementException;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** OptionalLong. */
public final class KOptionalLong {
  private final boolean isPresent;
  private final long value;

  private KOptionalLong(boolean isPresent, long value) {
    this.isPresent = isPresent;
    this.value = value;
  }

  public static KOptionalLong empty() {
    return new KOptionalLong(false, 0);
  }

  public static KOptionalLong of(long value) {
    return new KOptionalLong(true, value);
  }

  public boolean isPresent() {
    return isPresent;
  }

  public boolean isEmpty() {
    return !isPresent;
  }

  public long getAsLong() {
    if (!isPresent) {
      throw new NoSuchElementException("No value present");
    }
    return value;
  }

  public long orElse(long fallback) {
    return isPresent ? value : fallback;
  }

  public long orElseGet(LongSupplier fallback) {
    return isPresent ? value : fallback.getAsLong();
  }

  public long orElseThrow() {
    return getAsLong();
  }

  public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
    if (!isPresent) {
      throw failure.get();
    }
    return value;
  }

  public void ifPresent(LongConsumer action) {
    if (isPresent) {
      action.accept(value);
    }
  }

  public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
    if (isPresent) {
      action.accept(value);
    } else {
      otherwise.run();
    }
  }

  public LongStream stream() {
    return isPresent ? LongStream.of(value) : LongStream.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KOptionalLong optional
        && isPresent == optional.isPresent
        && value == optional.value;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(value);
  }

  @Override
  public String toString() {
    return isPresent ? "OptionalLong[" + value + "]" : "OptionalLong.empty";
  }
}
