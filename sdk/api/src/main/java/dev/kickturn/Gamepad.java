package dev.kickturn;

/** The gamepad at one moment. A stick's axes go from -1 to 1, and a trigger from 0 to 1. */
public interface Gamepad {
  /** The left stick, across; right is positive. */
  double leftX();

  /** The left stick, up and down; up is positive. */
  double leftY();

  /** The right stick, across. */
  double rightX();

  /** The right stick, up and down. */
  double rightY();

  /** How far the left trigger is pulled. */
  double leftTrigger();

  /** How far the right trigger is pulled. */
  double rightTrigger();

  /** Whether it is a PlayStation's. Its buttons still go by the Xbox's names. */
  boolean playstation();

  /** Whether a button is held. */
  boolean isDown(Button button);
}
