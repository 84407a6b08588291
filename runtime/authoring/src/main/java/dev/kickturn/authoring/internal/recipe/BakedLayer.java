package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Priority;
import dev.kickturn.formats.fas.FasContent;

/**
 * A clip over the base, from {@code at} to {@code until}.
 *
 * @param joints those that it may write, with {@link Targets#BOARD} for the board
 * @param fade the seconds that it takes to come in, and to go before {@code until}
 */
record BakedLayer(
    FasContent clip,
    JointSet joints,
    Priority priority,
    double weight,
    double at,
    double until,
    double fade,
    boolean loop) {
  static final double TO_THE_END = Double.POSITIVE_INFINITY;

  private static final double ROUNDING = 1e-6;

  /** A layer that goes on to the end asks for one pass of its clip. */
  double end() {
    return until == TO_THE_END ? at + clip.duration() : until;
  }

  double weightAt(double seconds) {
    double inside = Math.min(seconds - at, until - seconds);
    if (inside < -ROUNDING) {
      return 0;
    }
    return fade == 0 ? weight : weight * Math.max(0, Math.min(1, inside / fade));
  }

  double clipTimeAt(double seconds) {
    double elapsed = Math.max(0, seconds - at);
    return loop && clip.duration() > 0 ? elapsed % clip.duration() : elapsed;
  }
}
