package dev.kickturn.dsl;

import dev.kickturn.Pop;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import dev.kickturn.internal.dsl.GameTrickPack;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Replacements that change while the plugin runs. Needs {@code skater.animation}, and {@code
 * skater.read} to see each takeoff and its pop.
 *
 * <pre>{@code
 * pack.enabledIf(settings.toggle("spins", "Body spins", true));
 * pack.replace(Tricks.KICKFLIP, Pop.MID)
 *     .inTurn(Clips.BACKSIDE_360, Clips.FRONTSIDE_360)
 *     .whenever(input.held(Button.LB), Clips.BACKFLIP);
 * }</pre>
 *
 * <p>The game copies its replacements at takeoff, so the pack keeps the right clip in place ahead
 * of time: a button must be down one update before.
 *
 * <p>It logs a warning, once, for what will not play: a trick that is not one of {@code Tricks} or
 * that another plugin holds, one past the game's {@value Limits#REPLACEMENTS}, and any-pop clips
 * that the other pops hide.
 */
@ProvidedBy(GameTrickPack.class)
public interface TrickPack {
  /** Makes the whole pack apply only while a condition holds, such as a {@link Toggle}. */
  default TrickPack enabledIf(BooleanSupplier condition) {
    return enabledBy(condition);
  }

  /** The older name of {@link #enabledIf}. */
  TrickPack enabledBy(BooleanSupplier condition);

  /** Multiplies every trick's speed by a slider's value, or any other, within 0.1 to 4. */
  TrickPack speed(Supplier<Double> factor);

  /** The clips for a trick at any pop that has none of its own. */
  Trick replace(String trick);

  /**
   * The clips for a trick at one pop. Asking again gives the same {@link Trick}.
   *
   * @param trick one of {@code Tricks}, or another of the game's names
   */
  Trick replace(String trick, Pop pop);
}
