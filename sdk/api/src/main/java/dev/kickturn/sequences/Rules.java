package dev.kickturn.sequences;

import java.util.List;

/**
 * Proposes names for a character's situation.
 *
 * @param <S> what is known of the character
 */
@FunctionalInterface
public interface Rules<S> {
  /** The names, best first. Ask the conditions, so that one which is replaced takes effect. */
  List<String> candidates(S subject, Conditions<S> conditions);
}
