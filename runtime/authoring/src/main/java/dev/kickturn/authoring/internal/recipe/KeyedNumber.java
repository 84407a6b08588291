package dev.kickturn.authoring.internal.recipe;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** One keyed number. It starts at 0 and holds its last key. Being no rotation, it can pass 360. */
final class KeyedNumber {
  private final NavigableMap<Double, Key> keys = new TreeMap<>();

  /** The easing governs the way to this key. */
  private record Key(double value, Ease easing) {}

  void add(double seconds, double value, Ease easing) {
    keys.put(Math.abs(seconds), new Key(value, easing)); // As a map's key, -0.0 is not 0.
  }

  double end() {
    return keys.lastKey();
  }

  double at(double seconds) {
    Map.Entry<Double, Key> before = keys.floorEntry(seconds);
    Map.Entry<Double, Key> after = keys.higherEntry(seconds);
    double start = before == null ? 0 : before.getKey();
    double from = before == null ? 0 : before.getValue().value();
    if (after == null) {
      return from;
    }
    Key to = after.getValue();
    return from
        + (to.value() - from)
            * to.easing().progress().applyAsDouble((seconds - start) / (after.getKey() - start));
  }
}
