package dev.kickturn.samples.trickpack;

import dev.kickturn.Button;
import dev.kickturn.Input;
import dev.kickturn.OnKey;
import dev.kickturn.OnLoad;
import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.Tricks;
import dev.kickturn.dsl.Setting;
import dev.kickturn.dsl.Settings;
import dev.kickturn.dsl.Toggle;
import dev.kickturn.dsl.TrickPack;
import java.util.List;

/** The clips move only the hips, so the game goes on animating the limbs and the board. */
final class Spins {
  private static final List<Button> MODIFIERS =
      List.of(Button.LB, Button.RB, Button.LEFT_STICK, Button.RIGHT_STICK);

  private final Toggle on;
  private final Setting<Double> speed;
  private final Setting<Button> modifier;

  Spins(Settings settings) {
    on = settings.toggle("on", "Body spins", true);
    speed = settings.slider("speed", "Spin speed", 1, 1, 1.5);
    modifier = settings.choice("modifier", "Hold for a backflip", Button.LB, MODIFIERS);
  }

  @OnLoad
  void declare(TrickPack pack, Input input) {
    pack.enabledIf(on).speed(speed);

    pack.replace(Tricks.KICKFLIP).always(Clips.SHIFTY);
    pack.replace(Tricks.KICKFLIP, Pop.MID).inTurn(Clips.BACKSIDE_360, Clips.FRONTSIDE_360);
    pack.replace(Tricks.KICKFLIP, Pop.HIGH)
        .shuffled(Clips.BACKSIDE_720, Clips.FRONTSIDE_720, Clips.BACKFLIP);

    pack.replace(Tricks.HEELFLIP).always(Clips.SHIFTY);
    pack.replace(Tricks.HEELFLIP, Pop.MID)
        .always(Clips.FRONTSIDE_360)
        .inStance(Stance.REGULAR, Clips.BACKSIDE_360);
    pack.replace(Tricks.HEELFLIP, Pop.HIGH)
        .always(Clips.FRONTSIDE_720)
        .inStance(Stance.REGULAR, Clips.BACKSIDE_720);

    pack.replace(Tricks.OLLIE).whenever(() -> input.isDown(modifier.get()), Clips.BACKFLIP);
  }

  @OnKey("F4")
  void switchOnOrOff() {
    on.flip();
  }
}
