package dev.kickturn.binding;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method add a handler for one of the game's events. The handler stays until the plugin
 * stops. If it is a {@code Consumer} of a record that is declared in the same interface, an {@link
 * dev.kickturn.On} method can take that record too.
 *
 * <pre>{@code
 * @GameEvent("touch") void onTouch(Consumer<Touch> handler);
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface GameEvent {
  /** The name that {@code reskate.on} takes. */
  String value();
}
