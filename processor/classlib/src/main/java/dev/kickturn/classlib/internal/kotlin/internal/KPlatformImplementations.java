package dev.kickturn.classlib.internal.kotlin.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import kotlin.random.Random;
import kotlin.ranges.IntRange;
import kotlin.text.MatchGroup;
import org.jspecify.annotations.Nullable;

/** The game as a platform. The original asks by reflection whether it is on Android. */
public final class KPlatformImplementations {
  public void addSuppressed(Throwable thrown, Throwable suppressed) {
    thrown.addSuppressed(suppressed);
  }

  public List<Throwable> getSuppressed(Throwable thrown) {
    return Arrays.asList(thrown.getSuppressed());
  }

  public @Nullable MatchGroup getMatchResultNamedGroup(MatchResult result, String name) {
    Matcher match = (Matcher) result;
    String text = match.group(name);
    return text == null
        ? null
        : new MatchGroup(text, new IntRange(match.start(name), match.end(name) - 1));
  }

  public Random defaultPlatformRandom() {
    return new GameRandom();
  }

  public <K, V> V getOrDefault(Map<K, V> map, K key, V fallback) {
    return map.getOrDefault(key, fallback);
  }

  public <K, V> V computeIfAbsent(ConcurrentMap<K, V> map, K key, V value) {
    V present = map.putIfAbsent(key, value);
    return present != null ? present : value;
  }
}
