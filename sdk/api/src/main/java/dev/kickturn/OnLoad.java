package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method once, when all of the plugin's classes are constructed and its {@link
 * ReplacesTrick replacements} are in place. A reload starts with new instances and calls it again.
 *
 * <p>Handlers run in the order of their class's qualified name, then their own name. An exception
 * here is logged and the plugin runs on, whereas one in a constructor stops the plugin.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnLoad {}
