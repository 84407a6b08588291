package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.host.internal.report.DrawnClip;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import org.jspecify.annotations.Nullable;

/**
 * One {@code play} call. Its blend in follows real time, and its clip a clock that can be moved.
 * Moving that clock while it runs, or starting it again, ends the blend in.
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

  private boolean blendedIn;

  Playback(
      Guest owner,
      HeldClip clip,
      double speed,
      double blend,
      boolean loop,
      double at,
      boolean paused) {
    this.owner = owner;
    this.clip = clip;
    this.paused = paused;
    runWhenMoved = at;
    clock = owner.world().clock();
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
    blendedIn |= !paused;
  }

  void pause(boolean hold) {
    if (hold != paused) {
      double now = time();
      paused = hold;
      seek(now);
    }
  }

  /** Seconds into the clip. */
  double time() {
    return loop && duration() > 0 ? run() % duration() : Math.min(run(), duration());
  }

  /** What to draw now, or null once a clip that does not loop has faded out. */
  @Nullable Cue cue() {
    double weight = blendedIn ? 1 : Cue.progress(clock.secondsSince(startNanos), blend);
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
