package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.formats.fas.FasContent;

/** A source between two of its times, at a speed. */
record Excerpt(RecipeBaker.Source source, double from, double to, double speed) {
  FasContent clip() {
    return source.clip();
  }

  double seconds() {
    return (to - from) / speed;
  }

  /** The source's time at a time of the excerpt, which holds its end. */
  double sourceTime(double seconds) {
    return Math.min(to, from + seconds * speed);
  }

  /** How many of the source's frames go by in so many seconds of the excerpt, on average. */
  double framesIn(double seconds) {
    return clip().duration() == 0
        ? 0
        : seconds * speed * (clip().body().frames() - 1) / clip().duration();
  }

  /** Where a mark of the source is now, if it is within the first so many seconds. */
  double mark(float mark, double seconds) {
    double moved = Math.max(0, (mark - from) / speed);
    boolean kept = mark >= (float) from && mark <= (float) to && (float) moved <= (float) seconds;
    return kept ? moved : FasContent.NO_MARK;
  }
}
