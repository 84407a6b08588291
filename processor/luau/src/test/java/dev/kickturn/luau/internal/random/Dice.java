package dev.kickturn.luau.internal.random;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** The choices that make up one program. {@link Random} gives the same ones on every JDK. */
final class Dice {
  private final Random random;
  private int names;

  Dice(long seed) {
    // Random's first values are alike for neighbouring seeds.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int cases) {
    return below(cases) == 0;
  }

  long bits() {
    return random.nextLong();
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** One of the words of a text. */
  String word(String words) {
    return pick(List.of(words.split(" ", -1)));
  }

  /** A name that the program does not have yet. */
  String name(String prefix) {
    return prefix + names++;
  }

  String times(int count, Supplier<String> part) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append(part.get());
    }
    return text.toString();
  }
}
