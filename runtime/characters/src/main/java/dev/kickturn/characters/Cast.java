package dev.kickturn.characters;

import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import dev.kickturn.sequences.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The characters of all loaded mods, under the newest rules that any of them brought. A later load
 * also counts for the selectors that exist.
 *
 * @param <S> what is known of a character
 */
public final class Cast<S> {
  private final Playbook<S> playbook = new Playbook<>((subject, conditions) -> List.of());
  private final SortedMap<String, Map<String, Reel>> characters = new TreeMap<>();
  private final List<Integer> versions = new ArrayList<>();
  private final Consumer<String> report;
  private Bundle.Ticker<S> ticker = Selector::tick;

  /** An empty cast, which reports names that are wanted and not defined. */
  public Cast(Consumer<String> report) {
    this.report = report;
  }

  /**
   * Only a strictly newer bundle replaces the rules and the ticker. Every bundle adds its hooks,
   * its conditions whose names are free, and its characters, each in place of one of that name.
   */
  public Cast<S> load(Bundle<S> bundle) {
    if (versions.isEmpty() || bundle.version > version()) {
      versions.add(bundle.version);
      playbook.rules(bundle.playbook.rules());
      ticker = bundle.ticker;
    }
    playbook.merge(bundle.playbook);
    characters.putAll(bundle.characters);
    return this;
  }

  /** The version in force; 0 before the first load. */
  public int version() {
    return versions.isEmpty() ? 0 : versions.get(versions.size() - 1);
  }

  /** Each version that has been in force, oldest first. */
  public List<Integer> versions() {
    return List.copyOf(versions);
  }

  /** The characters' names, sorted. */
  public List<String> characters() {
    return List.copyOf(characters.keySet());
  }

  /** The merged playbook, in which a mod may also replace a condition or hook on purpose. */
  public Playbook<S> playbook() {
    return playbook;
  }

  /** A selector for one appearance of a character; empty if no mod has defined it. */
  public Optional<Selector<S>> selector(String character, Stage stage) {
    if (!characters.containsKey(character)) {
      return Optional.empty();
    }
    return Optional.of(
        new Selector<>(
            playbook,
            name -> characters.getOrDefault(character, Map.of()).get(name),
            stage,
            problem -> report.accept(character + ": " + problem)));
  }

  /** Takes a selector through a tick, in the way of the version in force. */
  public void tick(Selector<S> selector, S subject, double seconds) {
    ticker.tick(selector, subject, seconds);
  }
}
