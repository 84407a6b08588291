package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method when the plugin is switched off or reloaded, but not when the game stops it for
 * breaking a limit. The game releases the plugin's clip, replacements, keys and timers by itself.
 *
 * <p>Handlers run in the order of their class's qualified name, then their own name, and have 20 ms
 * in all.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnUnload {}
