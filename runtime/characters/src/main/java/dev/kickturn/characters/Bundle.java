package dev.kickturn.characters;

import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What one mod brings to a {@link Cast}: its own copy of the rules, and its characters.
 *
 * @param version of that copy, as {@link #version(int, int, int)} gives it
 * @param characters each one's reels by name
 * @param <S> what is known of a character
 */
public record Bundle<S>(
    int version,
    Playbook<S> playbook,
    Ticker<S> ticker,
    Map<String, Map<String, Reel>> characters) {

  /**
   * Takes one character through a tick.
   *
   * @param <S> what is known of the character
   */
  @FunctionalInterface
  public interface Ticker<S> {
    void tick(Selector<S> selector, S subject, double seconds);
  }

  public Bundle {
    characters =
        characters.entrySet().stream()
            .collect(
                Collectors.toUnmodifiableMap(Map.Entry::getKey, it -> Map.copyOf(it.getValue())));
  }

  /** A bundle that ticks as {@link Selector#tick} does. */
  public Bundle(int version, Playbook<S> playbook, Map<String, Map<String, Reel>> characters) {
    this(version, playbook, Selector::tick, characters);
  }

  /** 2.1.5 is 20105. The last two parts go up to 99. */
  public static int version(int major, int minor, int patch) {
    if (major < 0 || major > 99_999 || minor < 0 || minor > 99 || patch < 0 || patch > 99) {
      throw new IllegalArgumentException(
          major + "." + minor + "." + patch + " is no version from 0.0.0 to 99999.99.99");
    }
    return major * 10_000 + minor * 100 + patch;
  }
}
