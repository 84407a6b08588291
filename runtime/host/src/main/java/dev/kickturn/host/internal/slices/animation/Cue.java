package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.host.report.Drawn;

/** A clip to draw in this update, with its time and weight. */
record Cue(HeldClip clip, Drawn drawn) {
  /** A weight below this is a fade that has ended but for rounding. */
  static final double NO_WEIGHT = 1e-6;

  /** How far {@code elapsed} is through {@code span}, from 0 to 1. A span of 0 is over at once. */
  static double progress(double elapsed, double span) {
    return span == 0 ? 1 : Math.max(0, Math.min(1, elapsed / span));
  }
}
