package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.skater.Skater;
import dev.kickturn.internal.Limits;
import java.util.Optional;

/** One {@code record} call: it takes the game's own pose at each update until its deadline. */
final class Capture {
  private final Guest owner;
  private final Clock clock;
  private final long deadlineNanos;
  private final Motion.Builder body = Motion.builder();
  private final Motion.Builder board = Motion.builder();
  private final Pose boardPose = new Pose(1);
  private long firstNanos;
  private boolean wasInAir;
  private double takeoff = FasContent.NO_MARK;
  private double landing = FasContent.NO_MARK;
  private boolean done;

  Capture(Guest owner, Clock clock, double seconds) {
    this.owner = owner;
    this.clock = clock;
    deadlineNanos = clock.nanos() + Clock.toNanos(seconds);
  }

  Guest owner() {
    return owner;
  }

  boolean isDone() {
    return done;
  }

  void addFrame(Skater skater) {
    if (body.frames() == 0) {
      firstNanos = clock.nanos();
    }
    double time = clock.secondsSince(firstNanos);
    mark(time, skater.state() == SkaterState.AIR);
    body.add(time, skater.pose());
    Transform placement = SkaterRig.skeleton().world(skater.pose(), SkaterRig.PLACEMENT);
    skater
        .board()
        .ifPresent(
            mount -> {
              boardPose.set(0, mount.relativeTo(placement));
              board.add(time, boardPose);
            });
    done = clock.nanos() >= deadlineNanos || body.frames() == Limits.RECORDING_FRAMES;
  }

  /** The recording, unless it has too few frames to be one. */
  Optional<FasContent> result() {
    if (body.frames() < 2) {
      return Optional.empty();
    }
    return Optional.of(
        FasContent.of(body.build())
            .withBoard(board.frames() == body.frames() ? board.build() : null)
            .withMarks(takeoff, landing));
  }

  private void mark(double time, boolean inAir) {
    if (body.frames() > 0 && inAir != wasInAir) {
      if (inAir && takeoff < 0) {
        takeoff = time;
      } else if (!inAir && takeoff >= 0 && landing < 0) {
        landing = time;
      }
    }
    wasInAir = inAir;
  }
}
