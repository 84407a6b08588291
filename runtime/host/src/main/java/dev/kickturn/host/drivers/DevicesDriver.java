package dev.kickturn.host.drivers;

import java.util.List;
import java.util.Set;

/**
 * The mouse, typing and a joystick. Mouse buttons are keys, such as {@code LeftMouse}. The
 * simulated skater reads no input, so hiding some from the game only shows here.
 */
public interface DevicesDriver {
  /** Moves the mouse and its pointer to the right and down. The pointer starts at 0, 0. */
  void moveMouse(double right, double down);

  /** Turns the wheel away from the player. */
  void turnWheel(int notches);

  /** Types into the screen that is open. */
  void type(String text);

  /** Connects the joystick and sets its first axes, each from -1 to 1. */
  void moveJoystick(List<Double> axes);

  /** Presses or releases one of the joystick's buttons, from 1 to 32. */
  void setJoystickButton(int button, boolean down);

  /** Puts the game's window in front, or behind another. */
  void setFocused(boolean focused);

  /**
   * The names of the pad's controls that plugins keep from the game, such as {@code right_stick}.
   */
  Set<String> hiddenControls();

  /** The virtual-key numbers of the keys that are kept from the game. */
  List<Integer> hiddenKeys();

  /** The mask of the buttons that are kept from the game. */
  int hiddenButtons();

  /** Whether a plugin has captured the pad or paused the game's input. */
  boolean isGameCutOff();
}
