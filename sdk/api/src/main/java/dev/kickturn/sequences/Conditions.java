package dev.kickturn.sequences;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Named questions about a character, which rules and hooks share. Any can be added or replaced.
 *
 * @param <S> what is known of the character
 */
public final class Conditions<S> {
  private final Map<String, Graded<S>> byName = new HashMap<>();

  /**
   * A condition that takes a number, such as a share of the top speed.
   *
   * @param <S> what is known of the character
   */
  @FunctionalInterface
  public interface Graded<S> {
    /** The amount is 1 unless the caller gives another. */
    boolean test(S subject, double amount);
  }

  Conditions() {}

  /** Adds a condition, or replaces the one of that name. */
  public Conditions<S> set(String name, Predicate<? super S> condition) {
    return setGraded(name, (subject, amount) -> condition.test(subject));
  }

  /** As {@link #set}, for one that takes a number. */
  public Conditions<S> setGraded(String name, Graded<S> condition) {
    byName.put(name, condition);
    return this;
  }

  /** Takes those of another set whose names are still free. */
  void addMissing(Conditions<S> others) {
    others.byName.forEach(byName::putIfAbsent);
  }

  /**
   * Whether a condition holds.
   *
   * @throws IllegalArgumentException if none has the name
   */
  public boolean holds(String name, S subject) {
    return holds(name, subject, 1);
  }

  /** As {@link #holds(String, Object)}, for a condition that takes a number. */
  public boolean holds(String name, S subject, double amount) {
    Graded<S> condition = byName.get(name);
    if (condition == null) {
      throw new IllegalArgumentException("there is no condition \"" + name + "\"");
    }
    return condition.test(subject, amount);
  }

  /** The older name of {@link #holds(String, Object)}. */
  public boolean is(String name, S subject) {
    return holds(name, subject);
  }

  /** The older name of {@link #holds(String, Object, double)}. */
  public boolean is(String name, S subject, double amount) {
    return holds(name, subject, amount);
  }
}
