package dev.kickturn.classlib.internal.java.util;

import java.util.NoSuchElementException;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** OptionalDouble. */
public final class KOptionalDouble {
  private final boolean isPresent;
  private final double value;

  private KOptionalDouble(boolean isPresent, double value) {
    this.isPresent = isPresent;
    this.value = value;
  }

  public static KOptionalDouble empty() {
    return new KOptionalDouble(false, 0);
  }

  public static KOptionalDouble of(double value) {
    return new KOptionalDouble(true, value);
  }

  public boolean isPresent() {
    return isPresent;
  }

  public boolean isEmpty() {
    return !isPresent;
  }

  public double getAsDouble() {
    if (!isPresent) {
      throw new NoSuchElementException("No value present");
    }
    return value;
  }

  public double orElse(double fallback) {
    return isPresent ? value : fallback;
  }

  public double orElseGet(DoubleSupplier fallback) {
    return isPresent ? value : fallback.getAsDouble();
  }

  public double orElseThrow() {
    return getAsDouble();
  }

  public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
    if (!isPresent) {
      throw failure.get();
    }
    return value;
  }

  public void ifPresent(DoubleConsumer action) {
    if (isPresent) {
      action.accept(value);
    }
  }

  public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
    if (isPresent) {
      action.accept(value);
    } else {
      otherwise.run();
    }
  }

  public DoubleStream stream() {
    return isPresent ? DoubleStream.of(value) : DoubleStream.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KOptionalDouble optional
        && isPresent == optional.isPresent
        && Double.compare(value, optional.value) == 0;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(value);
  }

  @Override
  public String toString() {
    return isPresent ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty";
  }
}
