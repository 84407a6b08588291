package dev.kickturn.binding;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method without parameters read a value that lies in {@code reskate} itself.
 *
 * <pre>{@code
 * @GameConstant("side") String side();
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface GameConstant {
  /** Its path under {@code reskate}. The empty path is that whole table. */
  String value();
}
