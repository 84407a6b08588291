package dev.kickturn.internal.calls;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A function of the game, by its path under {@code reskate}, such as {@code animation.play}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface HostCall {
  String value();

  /** If false, a call in a game that lacks the function throws UnsupportedOperationException. */
  boolean inOlderGames() default true;
}
