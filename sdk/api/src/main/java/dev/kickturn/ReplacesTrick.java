package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Plays a clip in place of one of the game's tricks. The clip's air, from its takeoff mark to its
 * landing mark, is stretched to the jump's.
 *
 * <pre>{@code
 * @ReplacesTrick(trick = Tricks.KICKFLIP, clip = Clips.Path.KICKFLIP)
 * @ReplacesTrick(trick = Tricks.KICKFLIP, pop = Pop.HIGH, clip = Clips.Path.BIG_KICKFLIP)
 * public final class Stylish {}
 * }</pre>
 *
 * <p>A plugin has at most {@value Limits#REPLACEMENTS} replacements, one for each trick and pop.
 * They are in place before any {@link OnLoad} handler runs. If another plugin holds the same trick
 * and pop, it keeps them, and this plugin logs a warning.
 */
@Documented
@Repeatable(ReplacesTrick.List.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ReplacesTrick {
  /**
   * The game's name for the trick, usually one of {@link Tricks}: up to {@value
   * Limits#TRICK_NAME_BYTES} letters, digits, spaces, {@code _} and {@code -}, in any case.
   */
  String trick();

  /** A path in the package, such as {@code "clips/kickflip.fas"}. The clip needs a takeoff mark. */
  String clip();

  /** The jumps that this clip is for. A clip for the exact pop beats one for any pop. */
  Pop pop() default Pop.ANY;

  /** How many times as fast the clip runs, from 0.1 to 4. Above 1 it reaches its landing early. */
  double speed() default Limits.DEFAULT_SPEED;

  /** Holds repeated annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The replacements, in the order written. */
    ReplacesTrick[] value();
  }
}
