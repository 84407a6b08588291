package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes each constant of an enum a state for {@link dev.kickturn.dsl.States}. The compile fails
 * unless each has its clip.
 *
 * <pre>{@code
 * @AnimationStates(folder = "clips/moods")
 * enum Mood { HAPPY, SORE }
 * }</pre>
 *
 * <p>{@code HAPPY} is {@code clips/moods/happy.fas}, in any letter case. A file such as {@code
 * happy-s.fas} is its variant for the letters {@code "s"}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AnimationStates {
  /** The folder in the package that has the clips. */
  String folder() default "clips";

  /** Whether a clip repeats while its state is requested, or plays once. */
  boolean loop() default true;
}
