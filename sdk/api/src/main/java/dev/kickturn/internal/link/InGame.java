package dev.kickturn.internal.link;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the Luau that the export puts in place of a static method's body, which then runs only on
 * the JVM. {@code $0}, {@code $1}... are the parameters. It is one expression with one value, which
 * for a boolean method is a condition; for a void method it is a statement.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface InGame {
  String value();

  /** The function that it calls, if older builds lack it. */
  String needs() default "";
}
