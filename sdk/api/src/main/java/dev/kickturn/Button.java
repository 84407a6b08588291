package dev.kickturn;

/** A button of the gamepad. The triggers are numbers of the {@link Gamepad}. */
public enum Button {
  UP,
  DOWN,
  LEFT,
  RIGHT,
  START,
  BACK,
  LEFT_STICK,
  RIGHT_STICK,
  LB,
  RB,
  A,
  B,
  X,
  Y
}
