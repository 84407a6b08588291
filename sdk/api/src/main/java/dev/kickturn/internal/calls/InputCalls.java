package dev.kickturn.internal.calls;

import dev.kickturn.Button;
import dev.kickturn.Gamepad;
import dev.kickturn.Outcome;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keys and buttons. */
@GameApi(permission = "input", inEveryBuild = true)
public interface InputCalls {
  /** With no combination, the action waits for the player to give it one. A 17th action raises. */
  @GameCall("input.bind")
  Outcome bind(String action, @Nullable String combo);

  /** The handler gets the name of each action that is pressed. */
  @GameEvent("action")
  void onAction(Consumer<String> handler);

  /** The key is a virtual-key number. */
  @GameCall("input.key")
  boolean key(int key);

  @GameCall("input.gamepad")
  @Nullable GamepadData gamepad();

  record GamepadData(
      double leftX,
      double leftY,
      double rightX,
      double rightY,
      double leftTrigger,
      double rightTrigger,
      boolean playstation,
      ButtonsData buttons)
      implements Gamepad {
    @Override
    public boolean isDown(Button button) {
      return switch (button) {
        case UP -> buttons.up();
        case DOWN -> buttons.down();
        case LEFT -> buttons.left();
        case RIGHT -> buttons.right();
        case START -> buttons.start();
        case BACK -> buttons.back();
        case LEFT_STICK -> buttons.leftStick();
        case RIGHT_STICK -> buttons.rightStick();
        case LB -> buttons.lb();
        case RB -> buttons.rb();
        case A -> buttons.a();
        case B -> buttons.b();
        case X -> buttons.x();
        case Y -> buttons.y();
      };
    }
  }

  record ButtonsData(
      boolean up,
      boolean down,
      boolean left,
      boolean right,
      boolean start,
      boolean back,
      boolean leftStick,
      boolean rightStick,
      boolean lb,
      boolean rb,
      boolean a,
      boolean b,
      boolean x,
      boolean y) {}
}
