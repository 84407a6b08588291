package dev.kickturn.formats.internal.rules;

import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keys or pad buttons pressed together. Two ways of writing the same combination are equal.
 *
 * @param keys in the game's spelling, modifiers first
 */
public record Combo(List<String> keys) {
  private static final int MOST_KEYS = 5;
  private static final String PAD = "Pad.";
  private static final String KEYBOARD_NAMES = "A-Z 0-9 Space F1-F12 Ctrl Shift Alt";
  private static final String PAD_NAMES = "LB RB LT RT L3 R3 Start Back Up Down Left Right A B X Y";
  private static final List<String> NAMES =
      Stream.of(
              Stream.of("Ctrl", "Shift", "Alt", "Space"),
              IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString),
              IntStream.rangeClosed('0', '9').mapToObj(Character::toString),
              IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number),
              Stream.of(PAD_NAMES.split(" ", -1)).map(button -> PAD + button))
          .flatMap(names -> names)
          .toList();

  public Combo {
    keys = keys.stream().sorted(Comparator.comparingInt(NAMES::indexOf)).toList();
  }

  /**
   * Reads a combination such as {@code ctrl+F5}.
   *
   * @throws IllegalArgumentException with a sentence that quotes it and states the rule
   */
  public static Combo parse(String text) {
    if (text.chars().anyMatch(Character::isWhitespace)) {
      throw fault(text, "has a space; join its keys with + alone.");
    }
    List<String> keys = new ArrayList<>();
    for (String part : text.split("\\+", -1)) {
      String key = key(text, part);
      if (keys.contains(key)) {
        throw fault(text, "has " + key + " twice.");
      }
      keys.add(key);
    }
    long buttons = keys.stream().filter(key -> key.startsWith(PAD)).count();
    if (buttons > 0 && buttons < keys.size()) {
      throw fault(text, "mixes keyboard and pad, which the game does not allow.");
    }
    if (buttons == 0 && keys.size() > MOST_KEYS) {
      throw fault(text, "has " + keys.size() + " keys; the most is " + MOST_KEYS + ".");
    }
    return new Combo(keys);
  }

  @Override
  public String toString() {
    return String.join("+", keys);
  }

  private static String key(String text, String part) {
    if (part.isEmpty()) {
      throw fault(text, "lacks a key; write it like F5 or Ctrl+R.");
    }
    // equalsIgnoreCase alone would take the Kelvin sign for a K.
    boolean ascii = part.chars().allMatch(c -> c < 128);
    return NAMES.stream()
        .filter(name -> ascii && name.equalsIgnoreCase(part))
        .findFirst()
        .orElseThrow(
            () ->
                fault(
                    text,
                    "has the unknown key %s. The keys are %s, and %s followed by one of %s.%s"
                        .formatted(
                            Text.quote(part), KEYBOARD_NAMES, PAD, PAD_NAMES, suggestion(part))));
  }

  /** Every short name is one slip away from many others, so only longer ones get a guess. */
  private static String suggestion(String part) {
    String spoken = part.equalsIgnoreCase("control") ? "Ctrl" : part;
    String button =
        NAMES.stream().filter((PAD + part)::equalsIgnoreCase).findFirst().orElse(spoken);
    return button.length() > 3 ? Spelling.didYouMean(button, NAMES) : "";
  }

  private static IllegalArgumentException fault(String text, String problem) {
    return new IllegalArgumentException("The combo " + Text.quote(text) + " " + problem);
  }
}
