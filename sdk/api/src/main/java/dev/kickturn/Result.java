package dev.kickturn;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's answer to a request for a value: the value, or why there is none. */
public final class Result<T> {
  private final @Nullable T value;
  private final String why;

  private Result(@Nullable T value, String why) {
    this.value = value;
    this.why = why;
  }

  /** The result of a request that was carried out. */
  public static <T> Result<T> of(T value) {
    return new Result<>(Objects.requireNonNull(value), "");
  }

  /** The result of a request that was turned down for this reason. */
  public static <T> Result<T> refused(String why) {
    return new Result<>(null, why);
  }

  /** Whether there is a value. */
  public boolean ok() {
    return value != null;
  }

  /**
   * The value.
   *
   * @throws IllegalStateException with the game's reason, if there is none
   */
  public T value() {
    if (value == null) {
      throw new IllegalStateException(why);
    }
    return value;
  }

  /** The value, or the fallback if there is none. */
  public T orElse(T fallback) {
    return value == null ? fallback : value;
  }

  /** The game's own words; empty if there is a value. */
  public String why() {
    return why;
  }

  /** Passes the game's reason on, if there is no value. */
  public void ifRefused(Consumer<String> action) {
    if (value == null) {
      action.accept(why);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Result<?> that
        && Objects.equals(value, that.value)
        && why.equals(that.why);
  }

  @Override
  public int hashCode() {
    return value == null ? why.hashCode() : value.hashCode();
  }

  @Override
  public String toString() {
    return value == null ? "refused: " + why : "ok: " + value;
  }
}
