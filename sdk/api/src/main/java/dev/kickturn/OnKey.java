package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method once for each press of a key or button combination, before that update's {@link
 * OnTick} handlers. A plugin has at most {@value Limits#ACTIONS} combinations, and asks for the
 * {@code input} permission.
 *
 * <p>Other keys that are down do not matter. A combination fires again only after all of its keys
 * have been let go, and not while the game's menu is open.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnKey {
  /**
   * The combination, in any case, joined by {@code +} with no spaces: up to five of {@code A-Z 0-9
   * Space F1-F12 Ctrl Shift Alt}, or any of {@code Pad.} followed by {@code Up Down Left Right
   * Start Back L3 R3 LB RB A B X Y LT RT}. Keyboard and pad do not mix. Examples: {@code "F5"},
   * {@code "Ctrl+R"}, {@code "Pad.LB+Pad.Up"}.
   */
  String value();

  /**
   * The name under which a player can rebind it, at most {@value Limits#ACTION_NAME_BYTES} bytes;
   * by default the method's name. Set it to keep players' bindings when you rename the method.
   */
  String action() default "";
}
