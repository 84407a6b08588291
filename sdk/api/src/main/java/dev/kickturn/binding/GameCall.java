package dev.kickturn.binding;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a function of the game's. An error that the game raises becomes an {@link
 * IllegalArgumentException}.
 *
 * <p>Return an {@link dev.kickturn.Outcome} for {@code ok, why}, and a {@link dev.kickturn.Result}
 * for a value or a reason. An interface without {@link GameApi} whose methods have this annotation
 * stands for one of the game's objects, as in {@code car:release()}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface GameCall {
  /** Its path under {@code reskate}, such as {@code "outfit.title"}, or a method's name. */
  String value();

  /**
   * Whether older builds have it too. Otherwise the exported code looks first, and throws an {@link
   * UnsupportedOperationException} that names the function if it is missing.
   */
  boolean inEveryBuild() default false;
}
