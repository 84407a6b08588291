package dev.kickturn.samples.styles;

import dev.kickturn.OnLoad;
import dev.kickturn.Tricks;
import dev.kickturn.dsl.Settings;
import dev.kickturn.layers.Styles;
import dev.kickturn.layers.StylesTrick;

/**
 * The layers move only the upper body, so the game keeps the feet on the board. They are made
 * goofy.
 */
@StylesTrick(trick = Tricks.OLLIE, layer = Layers.Path.FLOAT)
@StylesTrick(trick = Tricks.KICKFLIP, layer = Layers.Path.NINJA)
@StylesTrick(trick = Tricks.HEELFLIP, layer = Layers.Path.LEAN_BACK)
@StylesTrick(trick = Tricks.POP_SHUVIT, layer = Layers.Path.TWIST)
@StylesTrick(trick = Tricks.TRE_FLIP, layer = Layers.Path.WINGS)
@StylesTrick(trick = Tricks.HARDFLIP, layer = Layers.Path.FOLD)
final class StylePack {
  @OnLoad
  void declare(Styles styles, Settings settings) {
    styles.amount(settings.slider("amount", "How much style", 1, 0, 1));
    styles.grinding(Layers.BALANCE);
  }
}
