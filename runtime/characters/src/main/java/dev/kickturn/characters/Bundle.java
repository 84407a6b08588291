package dev.kickturn.characters;

import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import java.util.HashMap;
import java.util.Map;

/**
 * What one mod brings to a {@link Cast}: its own copy of the rules, and its characters.
 *
 * @param <S> what is known of a character
 */
public final class Bundle<S> {
  final int version;
  final Playbook<S> playbook;
  final Map<String, Map<String, Reel>> characters;
  final Ticker<S> ticker;

  /**
   * Takes one character through a tick.
   *
   * @param <S> what is known of the character
   */
  @FunctionalInterface
  public interface Ticker<S> {
    /** Runs in place of {@link Selector#tick}, which it may call. */
    void tick(Selector<S> selector, S subject, double seconds);
  }

  private Bundle(
      int version,
      Playbook<S> playbook,
      Map<String, Map<String, Reel>> characters,
      Ticker<S> ticker) {
    this.version = version;
    this.playbook = playbook;
    this.characters = characters;
    this.ticker = ticker;
  }

  /**
   * A bundle that ticks as {@link Selector#tick} does.
   *
   * @param version of its copy of the rules, as {@link #version(int, int, int)} gives it
   * @param characters each one's reels by name; the maps are copied
   */
  public static <S> Bundle<S> of(
      int version, Playbook<S> playbook, Map<String, Map<String, Reel>> characters) {
    Map<String, Map<String, Reel>> copy = new HashMap<>();
    characters.forEach((name, reels) -> copy.put(name, Map.copyOf(reels)));
    return new Bundle<>(version, playbook, copy, Selector::tick);
  }

  /** This bundle with its own way to tick, which counts while its version is in force. */
  public Bundle<S> withTicker(Ticker<S> ticker) {
    return new Bundle<>(version, playbook, characters, ticker);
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
