package dev.kickturn.host.drivers;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the game where it is not simulated, or should answer otherwise. Functions and
 * events go by the game's names.
 *
 * <pre>{@code
 * stubs.answer("outfit.title", "Red cap");
 * game.press("F5");
 * assertThat(stubs.calls("outfit.title")).containsExactly(List.of("cap_red"));
 * }</pre>
 *
 * <p>A value that is given here crosses as in a declaration, so it may be a record, an enum, an
 * {@code Outcome} or a {@code Result}. One that is seen here is as the game got it: a number is a
 * Double, a table a List or a Map, and a function a {@code Consumer} of a list of arguments, which
 * runs in the next update.
 */
public interface Stubs {
  /** For {@link #remove}: what some builds' {@code skater.pose} silently ignores. */
  String PLACE = "place";

  /** From now on, the function gives this. */
  void answer(String function, @Nullable Object result);

  /** From now on, the function gives what this makes of its arguments. What it throws is raised. */
  void answerWith(String function, Function<List<@Nullable Object>, @Nullable Object> result);

  /**
   * The arguments of the last thousand calls of a function that is stubbed or not simulated, from
   * all plugins.
   */
  List<List<@Nullable Object>> calls(String function);

  /**
   * An object of the game's, for an answer. Its methods are functions like {@code "car:release"}.
   */
  Object object(String name, String... methods);

  /** Sends an event to every plugin in the next update. */
  void send(String event, @Nullable Object... arguments);

  /** Takes a function, or {@link #PLACE}, away from the plugins that load from now on. */
  void remove(String function);
}
