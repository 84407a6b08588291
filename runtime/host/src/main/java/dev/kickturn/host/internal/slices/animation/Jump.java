package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Pop;
import dev.kickturn.SkaterState;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.host.internal.report.DrawnClip;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Journal;
import dev.kickturn.host.skater.Skater;
import dev.kickturn.internal.Jumps;
import org.jspecify.annotations.Nullable;

/** One jump from its takeoff on: it measures the pop, chooses a replacement and warps its time. */
final class Jump {
  private static final int GROUND_UPDATES_TO_LAND = 3;

  private final Clock clock;
  private final Journal journal;
  private final Replacements choices;
  private final long takeoffNanos;
  private boolean measured;
  private double predictedAir;
  private @Nullable Replacement chosen;
  private int groundUpdates;
  private long landingNanos;

  /** Copies the replacements, so a later change waits for the next jump. */
  Jump(Clock clock, Journal journal, Replacements replacements) {
    this.clock = clock;
    this.journal = journal;
    choices = replacements.copy();
    takeoffNanos = clock.nanos();
  }

  boolean hasLanded() {
    return groundUpdates >= GROUND_UPDATES_TO_LAND;
  }

  /** Takes in one update. */
  void follow(Skater skater) {
    if (hasLanded()) {
      return;
    }
    if (skater.state() != SkaterState.AIR) {
      groundUpdates++;
      landingNanos = clock.nanos();
      return;
    }
    groundUpdates = 0;
    double elapsed = clock.secondsSince(takeoffNanos);
    if (!measured && elapsed >= Jumps.MEASURED_AFTER) {
      measure(skater.velocity().y(), elapsed);
    }
    if (elapsed < Jumps.CHOSEN_UNTIL) {
      chosen = skater.trick().map(trick -> choices.choose(trick, pop())).orElse(null);
    }
  }

  /** What to draw now, if anything. */
  @Nullable Cue cue() {
    if (chosen == null || !chosen.owner().isRunning()) {
      return null;
    }
    return hasLanded() ? cueAfterLanding(chosen) : cueInAir(chosen);
  }

  private void measure(double rise, double elapsed) {
    measured = true;
    predictedAir = Jumps.predictAir(rise, elapsed);
    journal.add(new Happenings.PopMeasured(pop()));
  }

  private Pop pop() {
    return Jumps.popOf(predictedAir);
  }

  private @Nullable Cue cueInAir(Replacement replacement) {
    FasContent clip = replacement.clip().content();
    if (clip.takeoff() < 0) {
      return null;
    }
    double elapsed = clock.secondsSince(takeoffNanos);
    double time =
        Jumps.timeInAir(
            clip.takeoff(), clip.landing(), predictedAir, elapsed * replacement.speed());
    return cue(replacement, Math.min(time, clip.duration()), Cue.progress(elapsed, Jumps.FADE_IN));
  }

  private @Nullable Cue cueAfterLanding(Replacement replacement) {
    FasContent clip = replacement.clip().content();
    if (clip.landing() < 0) {
      return null;
    }
    double run = replacement.speed() * clock.secondsSince(landingNanos);
    double fade = Jumps.fadeOut((double) clip.duration() - clip.landing());
    double weight = 1 - Cue.progress(run, fade);
    return weight <= Cue.NO_WEIGHT
        ? null
        : cue(replacement, Math.min(clip.landing() + run, clip.duration()), weight);
  }

  private Cue cue(Replacement replacement, double time, double weight) {
    HeldClip clip = replacement.clip();
    double since = Clock.toSeconds(takeoffNanos);
    return new Cue(
        clip, new DrawnClip(replacement.owner().id(), clip.name(), time, weight, true, since));
  }
}
