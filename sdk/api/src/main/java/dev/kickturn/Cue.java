package dev.kickturn;

import java.util.List;

/** One choice of a sequence, as a hook sees it before anything is chosen. */
public interface Cue {
  /** The name that stands for no sequence. A hook answers it to have nothing shown. */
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
  boolean is(String condition);

  /** As {@link #is(String)}, for a condition that takes a number. */
  boolean is(String condition, double amount);

  /** The ticks for which the current sequence has run, from 1. Sprite frames go round with it. */
  int timer();

  /**
   * Moves the current sequence, which then goes on by one tick as always. So taking 1 off the timer
   * holds it, and 0 starts it again. In the game this needs {@link Animation#seek}.
   */
  void setTimer(int timer);
}
