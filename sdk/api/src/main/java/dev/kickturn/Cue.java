package dev.kickturn;

import java.util.List;

/**
 * One choice of a sequence, as a hook sees it before anything is chosen. A hook that makes no
 * choice leaves it to the next hook, and then to the rules.
 */
public interface Cue {
  /** The name that stands for no sequence. */
  String NOTHING = "";

  /** The names that the rules propose, best first. Some may not be defined. */
  List<String> candidates();

  /** The sequence that was chosen last, or {@link #NOTHING}. */
  String current();

  /** How long that choice has stood, whatever the timer says. */
  double seconds();

  /**
   * Whether a named condition holds now.
   *
   * @throws IllegalArgumentException if no condition has the name
   */
  default boolean holds(String condition) {
    return is(condition);
  }

  /** As {@link #holds(String)}, for a condition that takes a number. */
  default boolean holds(String condition, double amount) {
    return is(condition, amount);
  }

  /** The older name of {@link #holds(String)}. */
  boolean is(String condition);

  /** The older name of {@link #holds(String, double)}. */
  boolean is(String condition, double amount);

  /**
   * Overrules the rules: this sequence is shown, and no further hook runs. Of a hook's several
   * calls the last counts. A name that is not defined is reported, and the next hook is asked.
   */
  void choose(String name);

  /** As {@link #choose}, but no sequence is shown. In the game, its own animation then shows. */
  default void chooseNothing() {
    choose(NOTHING);
  }

  /** The ticks for which the current sequence has run, from 1. Sprite frames go round with it. */
  int timer();

  /**
   * Moves the current sequence, which then goes on by one tick as always. So taking 1 off the timer
   * holds it, and 0 starts it again. In the game this needs {@link Animation#seek}.
   */
  void setTimer(int timer);
}
