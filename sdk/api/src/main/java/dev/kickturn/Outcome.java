package dev.kickturn;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The game's answer to a request that it may turn down. A refusal is an ordinary event, such as
 * another plugin playing a clip, so it is a value and not an exception. Each call that returns one
 * is marked {@link CheckReturnValue}.
 *
 * <pre>{@code
 * animation.play(Clips.WAVE).ifRefused(log::warn);
 * }</pre>
 */
public final class Outcome {
  private static final Outcome DONE = new Outcome(true, "");

  private final boolean ok;
  private final String why;

  private Outcome(boolean ok, String why) {
    this.ok = ok;
    this.why = why;
  }

  /** The outcome of a request that was carried out. */
  public static Outcome done() {
    return DONE;
  }

  /** The outcome of a request that was turned down for this reason. */
  public static Outcome refused(String why) {
    return new Outcome(false, why);
  }

  /** Whether the request was carried out. */
  public boolean ok() {
    return ok;
  }

  /** The game's own words, such as {@code "not while a throwdown runs"}; empty if all went well. */
  public String why() {
    return why;
  }

  /** Passes the game's reason on, if the request was turned down. */
  public void ifRefused(Consumer<String> action) {
    if (!ok) {
      action.accept(why);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome that && ok == that.ok && why.equals(that.why);
  }

  @Override
  public int hashCode() {
    return why.hashCode();
  }

  @Override
  public String toString() {
    return ok ? "ok" : "refused: " + why;
  }
}
