package dev.kickturn.input;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Key;
import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.Option;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Reads the mouse, joysticks and typing, and keeps input from the game. Needs the {@code input}
 * permission. Keys, buttons and sticks are in {@link dev.kickturn.Input}.
 */
@GameApi(permission = "input")
public interface Devices {
  /** Whether the game has the input now. Keys are read even when it has not, so ask this first. */
  @GameCall("input.allowed")
  boolean gameHasInput();

  /** The parts of {@link #gameHasInput}. */
  @GameCall("input.focus")
  Focus focus();

  /** How the mouse has moved since this plugin last asked; empty while a menu has it. */
  @GameCall("input.mouse")
  Optional<Mouse> mouse();

  /** The pointer, while one of this plugin's screens is open. */
  @GameCall("input.cursor")
  Optional<Cursor> cursor();

  /** The wheel's notches since any plugin last asked. They count only during {@link #pauseGame}. */
  @GameCall("input.wheel")
  int wheel();

  /**
   * The printable characters typed since the last call, while one of this plugin's screens is open.
   *
   * @param keepTyping whether to go on taking them for 0.3 seconds, in which Esc closes nothing
   */
  @GameCall("input.text")
  String typed(boolean keepTyping);

  /** The keys and the mouse as the free camera reads them, while this plugin's view shows. */
  @GameCall("input.flight")
  Optional<Flight> flight();

  /** A radio if one is connected, and otherwise the first joystick. */
  @GameCall("input.joystick")
  Optional<Joystick> joystick();

  /** The joystick with this number, from 0 to 15. */
  @GameCall("input.joystick")
  Optional<Joystick> joystick(int device);

  /** Those that are connected. Older builds lack this. */
  @GameCall("input.joysticks")
  List<Connected> joysticks();

  /**
   * The gamepad's buttons as XInput's bits, with 0x10000 and 0x20000 for the triggers.
   *
   * @param inMenu whether to read it while ReSkate's menu is open too
   */
  @GameCall("input.pad_bits")
  OptionalInt padBits(boolean inMenu);

  /** Keeps the gamepad from the game for 0.25 seconds. Refused unless this plugin's view shows. */
  @GameCall("input.capture")
  @CheckReturnValue
  Outcome capturePad(boolean on);

  /** Keeps these controls from the game, in place of those given before. */
  @CheckReturnValue
  default Outcome hide(PadControl... controls) {
    List<PadControl> all = List.of(controls);
    return hideControls(
        all.contains(PadControl.LEFT_TRIGGER),
        all.contains(PadControl.RIGHT_TRIGGER),
        all.contains(PadControl.RIGHT_STICK),
        all.contains(PadControl.LEFT_STICK_CLICK),
        all.contains(PadControl.RIGHT_STICK_CLICK),
        all.contains(PadControl.LEFT_X_WHILE_GRINDING) ? "grinding" : null);
  }

  /** The game's own form of {@link #hide}, which reads better. */
  @GameCall("input.hide")
  @CheckReturnValue
  Outcome hideControls(
      @Option boolean leftTrigger,
      @Option boolean rightTrigger,
      @Option boolean rightStick,
      @Option boolean leftStickClick,
      @Option boolean rightStickClick,
      @Option @Nullable String leftX);

  /** Keeps up to 32 keys from the game, in place of those given before; not Escape or the mouse. */
  default void hideKeys(Key... keys) {
    int[] codes = new int[keys.length];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = keys[i].code();
    }
    hideKeyCodes(codes);
  }

  /** As {@link #hideKeys}, by virtual-key numbers. */
  @GameCall("input.game_keys")
  void hideKeyCodes(int[] codes);

  /**
   * Keeps buttons from the game, in place of those given before. Both masks are as {@link
   * #padBits}, without the triggers.
   *
   * @param held those that the player still holds; while a hidden one is, the game reads nothing
   * @param pause whether to keep all input from the game for half a second
   */
  @GameCall("input.game_buttons")
  void hideButtons(int hidden, int held, boolean pause);

  /** Keeps all input from the game for half a second, and gives hidden buttons back. */
  default void pauseGame() {
    hideButtons(0, 0, true);
  }

  /** What {@link #hide} can keep from the game. */
  enum PadControl {
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    RIGHT_STICK,
    LEFT_STICK_CLICK,
    RIGHT_STICK_CLICK,
    /** The left stick's left and right, but only in a grind. */
    LEFT_X_WHILE_GRINDING
  }

  /**
   * Who has the input.
   *
   * @param focused whether the game's window is in front
   * @param interfaceOpen whether ReSkate's menu, console or a dialog is open
   * @param gameplay false during a load and in the game's own menus
   */
  record Focus(boolean focused, boolean interfaceOpen, boolean gameplay) {}

  /** The mouse's own counts to the right and down, and the wheel's notches away from the player. */
  record Mouse(double x, double y, double wheel) {}

  /**
   * The pointer and its buttons.
   *
   * @param position in the window's pixels, as x and y
   * @param overScreen whether it is over the screen's widgets, which then take the clicks
   */
  record Cursor(
      Vector position,
      boolean left,
      boolean right,
      boolean middle,
      double wheel,
      boolean overScreen) {}

  /**
   * Each direction is -1, 0 or 1, from D and A, E and Q, and W and S.
   *
   * @param lookX pixels that the mouse has moved with its right button down
   * @param boost whether Shift is held
   */
  record Flight(
      double right, double up, double forward, double lookX, double lookY, boolean boost) {}

  /**
   * A joystick or a radio.
   *
   * @param axes each from -1 to 1; eight, or before 2.1.3 six in another order
   * @param buttons 32
   */
  record Joystick(int device, String name, List<Double> axes, List<Boolean> buttons) {}

  /** A joystick's number, which it keeps while it is connected, and its name. */
  record Connected(int device, String name) {}
}
