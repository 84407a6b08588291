package dev.kickturn.layers;

import dev.kickturn.Pop;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.layers.GameStyles;
import java.util.function.Supplier;

/**
 * Layers that go with what the skater does, while the game keeps his feet and the board. Needs
 * {@code skater.animation}, {@code skater.read} and {@code events.skater}.
 *
 * <pre>{@code
 * styles.amount(settings.slider("style", "How much", 1, 0, 1));
 * styles.trick(Tricks.KICKFLIP, Layers.ARMS_OUT).anyJump(Layers.TUCK).riding(Layers.LOOSE);
 * }</pre>
 *
 * <p>A style is made for a goofy rider, and is mirrored for whoever leads with the left foot. All
 * fade in a bail. Giving a second layer for the same thing replaces the first.
 */
@ProvidedBy(GameStyles.class)
public interface Styles {
  /** Styles a trick at any pop that has no style of its own. */
  Styles trick(String trick, Layer layer);

  /**
   * Does what a {@link StylesTrick} does. A trick that is not one of {@code Tricks} gets a warning.
   *
   * @throws IllegalArgumentException if the layer has no takeoff mark
   */
  Styles trick(String trick, Pop pop, Layer layer);

  /** Styles every jump whose trick has no style. The layer needs a takeoff mark. */
  Styles anyJump(Layer layer);

  /** Loops a layer while he rides on the ground. */
  Styles riding(Layer layer);

  /** Loops a layer while he grinds. */
  Styles grinding(Layer layer);

  /**
   * Sets every style's weight, from 0 to 1, by a slider or any other value. It is asked on each
   * tick.
   */
  Styles amount(Supplier<Double> weight);
}
