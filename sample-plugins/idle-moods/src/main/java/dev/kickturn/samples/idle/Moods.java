package dev.kickturn.samples.idle;

import dev.kickturn.AnimationStates;
import dev.kickturn.On;
import dev.kickturn.Side;
import dev.kickturn.Skater;
import dev.kickturn.Timers;
import dev.kickturn.dsl.States;
import dev.kickturn.events.Bail;
import dev.kickturn.events.Landing;

/** Remembers how the last move went, and shows it if he stands soon after. */
final class Moods {
  private static final double MOOD_SECONDS = 8;

  /** Metres a second downwards, as after about 0.7 seconds of air. */
  private static final double BIG_LANDING = 3.4;

  private final States states;
  private final Timers timers;
  private Mood mood = Mood.PROUD;
  private double until = Double.NEGATIVE_INFINITY;

  /** {@code sore-r.fas} holds the other hip, for a rider who leads with the left foot. */
  @AnimationStates(folder = "clips/moods")
  enum Mood {
    PROUD,
    SORE
  }

  Moods(States states, Timers timers, Skater skater) {
    this.states = states.letters(() -> skater.leadingFoot() == Side.LEFT ? "r" : "");
    this.timers = timers;
  }

  @On
  void landed(Landing landing) {
    if (landing.downSpeed() > BIG_LANDING) {
      feel(Mood.PROUD);
    }
  }

  @On
  void bailed(Bail bail) {
    feel(Mood.SORE);
  }

  /** Shows the mood or takes it away, and returns whether it shows. */
  boolean show(boolean standing) {
    boolean shows = standing && timers.now() < until;
    if (shows) {
      states.request(mood);
    } else {
      states.clear();
    }
    return shows;
  }

  private void feel(Mood mood) {
    this.mood = mood;
    until = timers.now() + MOOD_SECONDS;
  }
}
