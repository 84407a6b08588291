package dev.kickturn.sequences;

import dev.kickturn.Cue;
import org.jspecify.annotations.Nullable;

/**
 * A hook that returns its choice. One that is given to {@link Playbook#onCue} tells the {@link Cue}
 * instead, which reads better.
 *
 * @param <S> what is known of the character
 */
@FunctionalInterface
public interface Hook<S> {
  /**
   * A name or {@link Cue#NOTHING}, after which no further hook runs; or null to pass. A name that
   * is not defined is reported, and counts as null.
   */
  @Nullable String choose(S subject, Cue cue);
}
