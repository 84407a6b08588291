package dev.kickturn.host.internal.calls;

import dev.kickturn.Key;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.InputCalls.ButtonsData;
import dev.kickturn.internal.calls.InputCalls.GamepadData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The player's keyboard and gamepad. The gamepad is connected from its first use on. */
public final class Controls {
  private static final String PAD = "Pad.";
  private static final Map<String, Key> KEYS =
      Arrays.stream(Key.values())
          .collect(Collectors.toUnmodifiableMap(Controls::gameName, key -> key));

  private final Set<String> held = new HashSet<>();
  private final List<Combo> queued = new ArrayList<>();
  private List<Combo> pressed = List.of();
  private List<Double> sticks = List.of(0.0, 0.0, 0.0, 0.0);
  private boolean padConnected;

  /** Presses a combination for the next update alone. */
  public void press(Combo combo) {
    padConnected |= combo.keys().get(0).startsWith(PAD);
    queued.add(combo);
  }

  /**
   * Presses one key or button, such as {@code Shift}, {@code Enter} or {@code Pad.LB}, and keeps it
   * down.
   */
  public void hold(String key) {
    String name = canonical(key);
    padConnected |= name.startsWith(PAD);
    if (held.add(name)) {
      queued.add(new Combo(List.of(name)));
    }
  }

  public void release(String key) {
    held.remove(canonical(key));
  }

  /** Moves the sticks, each axis from -1 to 1. */
  public void moveSticks(double leftX, double leftY, double rightX, double rightY) {
    List<Double> axes = List.of(leftX, leftY, rightX, rightY);
    axes.forEach(axis -> Limits.checkRange("a stick's axis", axis, -1, 1));
    sticks = axes;
    padConnected = true;
  }

  /**
   * The game's spelling of a key or button.
   *
   * @throws IllegalArgumentException if there is none such
   */
  public static String canonical(String key) {
    if (key.toLowerCase(Locale.ROOT).startsWith("pad.") && !key.contains("+")) {
      return Combo.parse(key).toString();
    }
    return KEYS.keySet().stream()
        .filter(key::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> unknown(key));
  }

  /** Whether a press makes a combination: it is part of it, and the rest is held. */
  boolean completes(Combo press, Combo bound) {
    return bound.keys().containsAll(press.keys())
        && bound.keys().stream().allMatch(key -> press.keys().contains(key) || held.contains(key));
  }

  /**
   * A key as the game's {@code input.key} takes it: a virtual-key number, or a name in its case.
   */
  boolean isDown(Object key) {
    if (key instanceof Double code) {
      return KEYS.entrySet().stream()
          .anyMatch(it -> it.getValue().code() == code && isNamedDown(it.getKey()));
    }
    if (!(key instanceof String name) || !KEYS.containsKey(name) || name.matches("F\\d+")) {
      throw unknown(String.valueOf(key));
    }
    return isNamedDown(name);
  }

  @Nullable GamepadData gamepad() {
    if (!padConnected) {
      return null;
    }
    ButtonsData buttons =
        new ButtonsData(
            pad("Up"),
            pad("Down"),
            pad("Left"),
            pad("Right"),
            pad("Start"),
            pad("Back"),
            pad("L3"),
            pad("R3"),
            pad("LB"),
            pad("RB"),
            pad("A"),
            pad("B"),
            pad("X"),
            pad("Y"));
    return new GamepadData(
        sticks.get(0),
        sticks.get(1),
        sticks.get(2),
        sticks.get(3),
        pad("LT") ? 1 : 0,
        pad("RT") ? 1 : 0,
        buttons);
  }

  /** Starts an update, and returns its presses. */
  public List<Combo> nextUpdate() {
    pressed = List.copyOf(queued);
    queued.clear();
    return pressed;
  }

  private boolean pad(String button) {
    return isNamedDown(PAD + button);
  }

  private boolean isNamedDown(String name) {
    return held.contains(name) || pressed.stream().anyMatch(combo -> combo.keys().contains(name));
  }

  private static IllegalArgumentException unknown(String key) {
    return new IllegalArgumentException(
        "There is no key "
            + Text.quote(key)
            + "."
            + Spelling.didYouMean(key, KEYS.keySet().stream().sorted().toList()));
  }

  private static String gameName(Key key) {
    return switch (key) {
      case LEFT_BRACKET -> "[";
      case RIGHT_BRACKET -> "]";
      default ->
          Arrays.stream(key.name().replace("DIGIT_", "").split("_", -1))
              .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
              .collect(Collectors.joining());
    };
  }
}
