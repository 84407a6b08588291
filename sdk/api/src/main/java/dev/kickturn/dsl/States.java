package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameStates;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.sequences.Reel;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One requested state, whose clip is applied at the end of the tick and covers any sequence. {@link
 * dev.kickturn.AnimationStates} defines states with checks at compile time. Needs {@code
 * skater.animation}.
 *
 * <pre>{@code
 * states.letters(() -> regular ? "r" : "");
 * states.request(Mood.HAPPY);
 * }</pre>
 *
 * <p>Requesting the same state again changes nothing. It is paced as {@link Sequences} are.
 */
@ProvidedBy(GameStates.class)
public interface States {
  /** Lets states be layers too. Such a state covers a sequence only on its own joints. */
  States playOn(Animator animator);

  /** Defines a state whose layer loops. Call {@link #playOn} first. */
  States define(String state, Layer layer);

  /** Defines a state whose clip loops. */
  States define(String state, Clip clip);

  /**
   * Defines a state's clip for some letters, or for none.
   *
   * @throws IllegalArgumentException for an empty name, or sprite frames
   */
  States define(String state, String letters, Reel reel);

  /**
   * Sets what gives the letters, on each tick. If the state has no clip for them all, the last one
   * is dropped until it has.
   */
  States letters(Supplier<String> letters);

  /** Adds a function from the requested state to the one that plays, asked on each tick. */
  States override(UnaryOperator<String> instead);

  /** Sets what is called when a clip is chosen, with a name such as {@code HAPPY-r}. */
  States onApply(Consumer<String> callback);

  /** Sets the seconds over which a clip blends in, from 0 to 2. They are 0.15 by default. */
  States fade(double seconds);

  /** Requests the state that has this constant's name. */
  void request(Enum<?> state);

  /**
   * Requests a state.
   *
   * @throws IllegalArgumentException if it is not defined
   */
  void request(String state);

  /** Has this tick's state start again, even if it is the same as before. */
  void force();

  /** Requests no state, so that a sequence or the game's own animation shows. */
  void clear();

  /** The state that is requested. */
  Optional<String> requested();
}
