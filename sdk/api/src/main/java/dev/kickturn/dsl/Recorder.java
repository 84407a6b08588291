package dev.kickturn.dsl;

import dev.kickturn.Animation;
import dev.kickturn.CheckReturnValue;
import dev.kickturn.Clip;
import dev.kickturn.Outcome;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameRecorder;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Records the skater and calls back with the clip. It gives the memory of older recordings back by
 * itself; one that still plays or replaces a trick goes on doing so, but cannot be used again.
 * Needs {@code skater.animation}.
 *
 * <pre>{@code
 * recorder.record(4, clip -> animation.play(clip));
 * }</pre>
 */
@ProvidedBy(GameRecorder.class)
public interface Recorder {
  /**
   * Sets how many recordings it keeps, 1 by default. Each second of one takes about 1 MB of 48, and
   * the oldest go sooner if a new one has no room.
   */
  Recorder keep(int recordings);

  /**
   * Starts a recording, as {@link Animation#record} does. If that is refused, or the game drops the
   * recording, the callback never runs.
   *
   * @param seconds from 0.2 to 10
   */
  @CheckReturnValue
  Outcome record(double seconds, Consumer<Clip> whenDone);

  /** Whether a recording of this recorder's is under way. */
  boolean recording();

  /** The newest recording that it keeps. */
  Optional<Clip> latest();

  /** Gives back the memory of every recording that it keeps. */
  void clear();
}
