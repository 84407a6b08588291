package dev.kickturn.sequences;

import dev.kickturn.Cue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Rules, conditions and hooks. Any number of characters may share one, and see its changes from
 * their next choice on.
 *
 * @param <S> what is known of a character
 */
public final class Playbook<S> {
  private final Conditions<S> conditions = new Conditions<>();
  private final List<Hook<S>> hooks = new ArrayList<>();
  private final List<@Nullable String> hookNames = new ArrayList<>();
  private Rules<S> rules;

  /** With no conditions and no hooks. */
  public Playbook(Rules<S> rules) {
    this.rules = rules;
  }

  /** The rules in force. */
  public Rules<S> rules() {
    return rules;
  }

  /** Replaces the rules. */
  public Playbook<S> rules(Rules<S> rules) {
    this.rules = rules;
    return this;
  }

  /** The conditions, to ask or change. */
  public Conditions<S> conditions() {
    return conditions;
  }

  /** Adds a hook after the others. It may {@linkplain Cue#choose choose} a name. */
  public Playbook<S> onCue(BiConsumer<? super S, Cue> hook) {
    return put(null, passing(hook));
  }

  /** As {@link #onCue(BiConsumer)}, but it takes the place of an earlier hook of the same name. */
  public Playbook<S> onCue(String name, BiConsumer<? super S, Cue> hook) {
    return put(name, passing(hook));
  }

  /** The older form of {@link #onCue(BiConsumer)}, whose hook returns its choice. */
  public Playbook<S> hook(Hook<S> hook) {
    return put(null, hook);
  }

  /** The older form of {@link #onCue(String, BiConsumer)}. */
  public Playbook<S> hook(String name, Hook<S> hook) {
    return put(name, hook);
  }

  private Hook<S> passing(BiConsumer<? super S, Cue> hook) {
    return (subject, cue) -> {
      hook.accept(subject, cue);
      return null;
    };
  }

  private Playbook<S> put(@Nullable String name, Hook<S> hook) {
    for (int i = 0; name != null && i < hooks.size(); i++) {
      if (name.equals(hookNames.get(i))) {
        hooks.set(i, hook);
        return this;
      }
    }
    hookNames.add(name);
    hooks.add(hook);
    return this;
  }

  /** Adds another playbook's hooks, and those of its conditions whose names are free. */
  public void merge(Playbook<S> other) {
    conditions.addMissing(other.conditions);
    int count = other.hooks.size();
    for (int i = 0; i < count; i++) {
      put(other.hookNames.get(i), other.hooks.get(i));
    }
  }

  List<Hook<S>> hooks() {
    return hooks;
  }
}
