package dev.kickturn.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Track;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * A queue of steps. Each begins as soon as those before it are over, so the first begins at once. A
 * wait is looked at once in each update, before the tick handlers. A step that throws cancels the
 * rest.
 */
public interface Timeline {
  /** Runs some code. */
  Timeline run(Runnable step);

  /** Waits for 0 or more seconds. */
  Timeline waitSeconds(double seconds);

  /** Waits unless, or until, a condition holds. */
  Timeline waitUntil(BooleanSupplier condition);

  /** Waits for the next time that an event comes. */
  Timeline waitFor(Timelines.Signal<?> signal);

  /** Plays a layer, and waits until it begins to fade out. So the next one cross-fades. */
  Timeline play(Animator animator, Layer layer);

  /**
   * As {@link #play(Animator, Layer)}, for a track that your code starts when its turn has come.
   */
  Timeline play(Supplier<? extends Track> start);

  /**
   * Plays a clip, and waits until it has ended. If the game refuses it, that is logged and the next
   * step begins.
   */
  Timeline play(Animation animation, Clip clip);

  /** Adds something to do if the timeline is cancelled. */
  Timeline onCancel(Runnable handler);

  /** Stops what the current step plays, and drops all steps, also those added later. */
  void cancel();

  /** Whether a step is under way. */
  boolean isRunning();
}
