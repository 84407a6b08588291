package dev.kickturn.internal.calls;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A parameter that the game takes as a field of the call's last argument, a table of options. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Option {
  String name();

  /** What a missing number means. A missing boolean is false, and anything else null. */
  double fallback() default 0;
}
