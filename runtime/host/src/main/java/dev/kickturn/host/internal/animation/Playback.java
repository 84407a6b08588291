package dev.kickturn.host.internal.animation;

import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.report.DrawnClip;
import org.jspecify.annotations.Nullable;

/**
 * One {@code play} call. Its blend in follows real time, and its clip a clock that can be moved.
 */
final class Playback {
  private final Guest owner;
  private final HeldClip clip;
  private final Clock clock;
  private final double speed;
  private final double blend;
  private final boolean loop;
  private final long startNanos;
  private long movedNanos;
  private double runWhenMoved;
  private boolean paused;

  Playback(Guest owner, HeldClip clip, Clock clock, double speed, double blend, boolean loop) {
    this.owner = owner;
    this.clip = clip;
    this.clock = clock;
    this.speed = speed;
    this.blend = blend;
    this.loop = loop;
    startNanos = clock.nanos();
    movedNanos = startNanos;
  }

  Guest owner() {
    return owner;
  }

  void seek(double seconds) {
    runWhenMoved = Math.min(seconds, duration());
    movedNanos = clock.nanos();
  }

  void pause(boolean hold) {
    if (hold != paused) {
      seek(time());
      paused = hold;
    }
  }

  /** Seconds into the clip. */
  double time() {
    return loop && duration() > 0 ? run() % duration() : Math.min(run(), duration());
  }

  /** What to draw now, or null once a clip that does not loop has faded out. */
  @Nullable Cue cue() {
    double weight = Cue.progress(clock.secondsSince(startNanos), blend);
    if (!loop && !paused && run() >= duration()) {
      weight = Math.min(weight, 1 - Cue.progress((run() - duration()) / speed, blend));
      if (weight <= Cue.NO_WEIGHT) {
        return null;
      }
    }
    return new Cue(
        clip,
        new DrawnClip(owner.id(), clip.name(), time(), weight, false, Clock.toSeconds(startNanos)));
  }

  private double run() {
    return runWhenMoved + (paused ? 0 : clock.secondsSince(movedNanos) * speed);
  }

  private double duration() {
    return clip.content().duration();
  }
}
