package dev.kickturn.binding;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the game's name for a record's component, an {@link Option} or an enum's constant. Without
 * it, {@code airTime} and {@code AIR_TIME} are both {@code air_time}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.PARAMETER, ElementType.FIELD})
public @interface Named {
  /** The key or word, in printable ASCII. */
  String value();
}
