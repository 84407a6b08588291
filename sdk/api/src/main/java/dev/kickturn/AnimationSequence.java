package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a clip a name by which it is chosen on every tick, by {@linkplain
 * dev.kickturn.sequences.SkaterRules the rules} or a {@link SequenceHook}. Needs the permissions of
 * {@link dev.kickturn.dsl.Sequences}.
 *
 * <pre>{@code
 * @AnimationSequence(name = "stand", clip = Clips.Path.SWAY)
 * final class Idling {}
 * }</pre>
 *
 * <p>While it plays, it hides every plugin's trick replacements.
 */
@Documented
@Repeatable(AnimationSequence.List.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AnimationSequence {
  /** One that the rules propose, such as {@code "stand"}, or one that a hook answers. */
  String name();

  /** A path in the package, such as {@code "clips/sway.fas"}. */
  String clip();

  /** Whether it repeats while it is chosen, or plays once each time that it becomes so. */
  boolean loop() default true;

  /** How many times as fast the clip runs, from 0.1 to 4. */
  double speed() default Limits.DEFAULT_SPEED;

  /** Holds repeated annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The sequences, in the order written. */
    AnimationSequence[] value();
  }
}
