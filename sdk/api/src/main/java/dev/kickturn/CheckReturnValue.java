package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a call that the game may turn down, so that ignoring its {@link Outcome} or {@link Result}
 * would hide the refusal. Linters such as Error Prone know the mark by its name; the compiler
 * itself does not warn.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface CheckReturnValue {}
