package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Stance;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The clips for one trick and pop of a {@link TrickPack}. The first condition that holds at takeoff
 * wins; if none does, the usual clips play, and if there are none, the game's own trick.
 *
 * <p>A method that takes a packaged clip throws {@link IllegalArgumentException} if it has no
 * takeoff mark; for any other clip that is a warning in the log. The game reads a clip when it is
 * first due. If it is missing or does not fit in the plugin's memory, the call that makes it due
 * throws; if its turn comes later, that is logged and the clip before plays in its place.
 */
public interface Trick {
  /** Always this clip. */
  default Trick always(Clip clip) {
    return with(clip);
  }

  /** The older name of {@link #always}. */
  Trick with(Clip clip);

  /** These clips one after the other, moving on each time that one has played. */
  Trick inTurn(Clip... clips);

  /** As {@link #inTurn(Clip...)}, for a list such as {@code Clips.Spins.all()}. */
  Trick inTurn(List<? extends Clip> clips);

  /** These clips in random order: each once before any comes again, and none twice in a row. */
  Trick shuffled(Clip... clips);

  /** As {@link #shuffled(Clip...)}, for a list. */
  Trick shuffled(List<? extends Clip> clips);

  /**
   * Other clips, in turn, while a condition holds, such as {@code input.held(Button.LB)} or a
   * {@link Toggle}. It is asked on every tick on the ground.
   */
  Trick whenever(BooleanSupplier condition, Clip... clips);

  /** Other clips, in turn, while that foot is in front, whether by choice or riding switch. */
  Trick inStance(Stance stance, Clip... clips);

  /** How many times as fast the clips run, from 0.1 to 4. */
  Trick speed(double speed);
}
