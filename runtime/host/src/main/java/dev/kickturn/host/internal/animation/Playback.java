package dev.kickturn.host.internal.animation;

import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.report.Drawn;
import org.jspecify.annotations.Nullable;

/** One {@code play} call: its clip's time and weight follow from the seconds since. */
record Playback(
    Guest owner, HeldClip clip, long startNanos, double speed, double blend, boolean loop) {

  /** What to draw now, or null once a clip that does not loop has faded out. */
  @Nullable Cue cue(Clock clock) {
    double elapsed = clock.secondsSince(startNanos);
    double duration = clip.content().duration();
    double run = elapsed * speed;
    double weight = Cue.progress(elapsed, blend);
    if (!loop && run >= duration) {
      weight = Math.min(weight, 1 - Cue.progress((run - duration) / speed, blend));
      if (weight <= Cue.NO_WEIGHT) {
        return null;
      }
    }
    double time = loop && duration > 0 ? run % duration : Math.min(run, duration);
    return new Cue(
        clip, new Drawn(owner.id(), clip.name(), time, weight, false, Clock.toSeconds(startNanos)));
  }
}
