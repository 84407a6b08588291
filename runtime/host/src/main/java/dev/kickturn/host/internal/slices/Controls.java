package dev.kickturn.host.internal.slices;

import dev.kickturn.Key;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.Combo;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player's keyboard and gamepad. The gamepad is connected from its first use on. */
public final class Controls {
  private static final String PAD = "Pad.";
  private static final int HIGHEST_KEY = 254;
  private static final List<String> BY_BIT =
      List.of("Up,Down,Left,Right,Start,Back,L3,R3,LB,RB,,,A,B,X,Y,LT,RT".split(",", -1));
  private static final Map<String, Key> KEYS =
      Arrays.stream(Key.values())
          .collect(Collectors.toUnmodifiableMap(Controls::gameName, key -> key));

  private final Set<String> held = new HashSet<>();
  private final List<Press> queued = new ArrayList<>();
  private List<Press> pressed = List.of();
  private List<Double> sticks = List.of(0.0, 0.0, 0.0, 0.0);
  private boolean padConnected;

  /** Keys go down, for one update unless they are held. */
  record Press(Combo combo, boolean held) {}

  /** Presses a combination for the next update alone. */
  public void press(Combo combo) {
    padConnected |= combo.keys().get(0).startsWith(PAD);
    queued.add(new Press(combo, false));
  }

  /**
   * Presses one key or button, such as {@code Shift}, {@code Enter} or {@code Pad.LB}, and keeps it
   * down.
   */
  public void hold(String key) {
    String name = canonical(key);
    padConnected |= name.startsWith(PAD);
    if (held.add(name)) {
      queued.add(new Press(new Combo(List.of(name)), true));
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

  /** The game's name for each key, by its virtual-key number. */
  public static Map<Integer, String> keyNames() {
    Map<Integer, String> names = new TreeMap<>();
    KEYS.forEach((name, key) -> names.put(key.code(), name));
    return names;
  }

  /** The keys and buttons that are held, sorted. */
  public List<String> held() {
    return held.stream().sorted().toList();
  }

  /** Whether a press brings the last of some keys down. Other keys do not matter. */
  boolean completes(Press press, List<String> keys) {
    List<String> down = press.combo().keys();
    boolean lastOfTheHeld =
        !press.held()
            || pressed.stream()
                .skip(pressed.indexOf(press) + 1L)
                .noneMatch(later -> later.held() && keys.containsAll(later.combo().keys()));
    return lastOfTheHeld
        && keys.stream().anyMatch(down::contains)
        && keys.stream().allMatch(key -> down.contains(key) || held.contains(key));
  }

  boolean holdsAny(List<String> keys) {
    return keys.stream().anyMatch(held::contains);
  }

  /**
   * A key as the game's {@code input.key} takes it: a virtual-key number, or a name in its case. So
   * {@code "1"} is the left mouse button.
   */
  boolean isDown(Argument key) {
    int code = code(key);
    return KEYS.entrySet().stream()
        .anyMatch(it -> it.getValue().code() == code && isNamedDown(it.getKey()));
  }

  static int code(Argument key) {
    String name = key.text();
    if (name.matches("-?[\\d.]+")) {
      return (int) key.number(1, HIGHEST_KEY);
    }
    Key named = KEYS.get(name);
    if (named == null || name.matches("F\\d+")) {
      throw unknown(name);
    }
    return named.code();
  }

  @Nullable Object gamepad() {
    if (!padConnected) {
      return null;
    }
    Map<Object, Object> buttons = Tables.of("left_stick", pad("L3"), "right_stick", pad("R3"));
    Stream.of("Up", "Down", "Left", "Right", "Start", "Back", "LB", "RB", "A", "B", "X", "Y")
        .forEach(button -> buttons.put(button.toLowerCase(Locale.ROOT), pad(button)));
    return Tables.of(
        "left_x",
        sticks.get(0),
        "left_y",
        sticks.get(1),
        "right_x",
        sticks.get(2),
        "right_y",
        sticks.get(3),
        "left_trigger",
        pad("LT") ? 1 : 0,
        "right_trigger",
        pad("RT") ? 1 : 0,
        "playstation",
        false,
        "buttons",
        buttons);
  }

  /** As XInput has them, with the triggers above; null without a gamepad. */
  @Nullable Integer padBits() {
    int bits = 0;
    for (int bit = 0; bit < BY_BIT.size(); bit++) {
      bits |= pad(BY_BIT.get(bit)) ? 1 << bit : 0;
    }
    return padConnected ? bits : null;
  }

  void nextUpdate() {
    pressed = List.copyOf(queued);
    queued.clear();
  }

  List<Press> presses() {
    return pressed;
  }

  private boolean pad(String button) {
    return isNamedDown(PAD + button);
  }

  boolean isNamedDown(String name) {
    return held.contains(name)
        || pressed.stream().anyMatch(press -> press.combo().keys().contains(name));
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
