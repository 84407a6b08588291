package dev.kickturn.host.internal.slices;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The player clicks a widget or, with a value, sets it.
 *
 * @param widget its id or label; with a surface, only its id
 * @param surface the title of its page, panel or screen; null for the first that has it
 */
record Gesture(String widget, @Nullable String value, @Nullable String surface) {
  boolean means(String id, String label) {
    return widget.equals(id) || (surface == null && widget.equalsIgnoreCase(label));
  }

  static Optional<Boolean> flag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "on", "yes" -> Optional.of(true);
      case "false", "off", "no" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  static Optional<Double> number(Optional<String> text) {
    return text.filter(it -> it.matches("[-+]?\\d*\\.?\\d+([eE][-+]?\\d+)?")).map(Double::valueOf);
  }

  static Optional<List<Double>> rgb(String text) {
    return Optional.of(text)
        .filter(it -> it.matches("#\\p{XDigit}{6}"))
        .map(
            it ->
                IntStream.of(1, 3, 5)
                    .mapToObj(at -> Integer.parseInt(it, at, at + 2, 16) / 255.0)
                    .toList());
  }

  /** Counted from 1. */
  static Optional<Integer> position(List<String> names, String name) {
    return IntStream.rangeClosed(1, names.size())
        .filter(it -> names.get(it - 1).strip().equalsIgnoreCase(name.strip()))
        .boxed()
        .findFirst();
  }
}
