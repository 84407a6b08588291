package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method for each event of one kind. Exactly one parameter has a type from {@link
 * dev.kickturn.events}, which says the kind and so the permission.
 *
 * <pre>{@code
 * @On void cheer(Landing landing, Hud hud) { if (landing.downSpeed() > 6) hud.toast("Big!"); }
 * }</pre>
 *
 * <p>Handlers run in the order of their class's qualified name, then their own name.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface On {}
