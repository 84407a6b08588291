package dev.kickturn.internal.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.Outcome;
import dev.kickturn.Timer;
import dev.kickturn.Timers;
import dev.kickturn.dsl.Timeline;
import dev.kickturn.dsl.Timelines;
import dev.kickturn.internal.Limits;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@link Timeline}. It has a timer only while it waits. */
final class GameTimeline implements Timeline {
  /** The clock is in milliseconds, so a whole number of updates may fall a hair short. */
  private static final double ROUNDING = 1e-6;

  private final Timers timers;
  private final Log log;
  private final List<Runnable> steps = new ArrayList<>();
  private final List<Runnable> whenCancelled = new ArrayList<>();
  private @Nullable BooleanSupplier awaited;
  private @Nullable Runnable interruption;
  private @Nullable Timer timer;
  private boolean advancing;
  private boolean cancelled;

  GameTimeline(Timers timers, Log log) {
    this.timers = timers;
    this.log = log;
  }

  @Override
  public Timeline run(Runnable step) {
    if (!cancelled) {
      steps.add(step);
      if (timer == null) {
        advance();
      }
    }
    return this;
  }

  @Override
  public Timeline waitSeconds(double seconds) {
    Limits.checkAtLeast("seconds", seconds, 0);
    return run(
        () -> {
          double end = timers.now() + seconds - ROUNDING;
          awaited = () -> timers.now() >= end;
        });
  }

  @Override
  public Timeline waitUntil(BooleanSupplier condition) {
    return run(() -> awaited = condition);
  }

  @Override
  public Timeline waitFor(Timelines.Signal<?> signal) {
    return run(
        () -> {
          int before = signal.count();
          awaited = () -> signal.count() != before;
        });
  }

  @Override
  public Timeline play(Animator animator, Layer layer) {
    return play(() -> animator.play(layer));
  }

  @Override
  public Timeline play(Supplier<? extends Track> start) {
    return run(
        () -> {
          Track track = start.get();
          awaited = () -> !track.isPlaying();
          interruption = track::stop;
        });
  }

  @Override
  public Timeline play(Animation animation, Clip clip) {
    return run(
        () -> {
          Outcome outcome = animation.play(clip);
          if (outcome.ok()) {
            awaited = () -> !animation.playing();
            interruption = animation::stop;
          } else {
            log.warn(clip.name() + " is left out of its timeline: " + outcome.why());
          }
        });
  }

  @Override
  public Timeline onCancel(Runnable handler) {
    whenCancelled.add(handler);
    return this;
  }

  @Override
  public void cancel() {
    if (cancelled) {
      return;
    }
    cancelled = true;
    steps.clear();
    awaited = null;
    setTimer();
    if (interruption != null) {
      interruption.run();
    }
    for (Runnable handler : whenCancelled) {
      handler.run();
    }
  }

  @Override
  public boolean isRunning() {
    return !cancelled && (advancing || awaited != null);
  }

  private void advance() {
    if (advancing) {
      return; // A step has added a step.
    }
    advancing = true;
    try {
      while (isFree() && !steps.isEmpty()) {
        steps.remove(0).run();
      }
    } catch (RuntimeException | Error e) {
      cancel();
      throw e;
    } finally {
      advancing = false;
    }
    setTimer();
  }

  private boolean isFree() {
    if (awaited != null && awaited.getAsBoolean()) {
      awaited = null;
      interruption = null;
    }
    return awaited == null;
  }

  private void setTimer() {
    if (awaited != null && timer == null) {
      timer = timers.every(Limits.SHORTEST_REPEAT, this::advance);
    } else if (awaited == null && timer != null) {
      timer.cancel();
      timer = null;
    }
  }
}
