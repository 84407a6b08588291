package dev.kickturn.classlib.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a method's body in Luau. {@code $0}, {@code $1}... are {@code this} and the parameters; any
 * other name is a global of the game's or a definition in the runtime's files. It is one expression
 * with one value, which for a boolean method is a condition; for a void method it is a statement. A
 * boolean parameter is 0 or 1.
 *
 * <p>A native method yields objects of just its declared class, and a raw Luau value if that is
 * Object. Any other needs a Java body, which only shows the analysis where objects flow.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Luau {
  String value();

  /** A template that calls a Java function, other than to throw, must say so here. */
  Effect effect() default Effect.ACTS;

  /** Whether it yields its one argument, unless that is null. */
  boolean replacesNull() default false;
}
