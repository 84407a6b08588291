package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method on every update of the game, after the plugin's due timers. Beside capabilities it
 * may ask for the {@link Tick}.
 *
 * <p>Handlers run in the order of their class's qualified name, then their own name. The game stops
 * a plugin that averages over 2 ms a tick for three seconds, or throws six times in ten seconds.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnTick {}
