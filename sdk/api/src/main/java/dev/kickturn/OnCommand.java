package dev.kickturn;

import dev.kickturn.internal.Limits;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls a method when the player types a console command. It may ask for the {@link Command}. A
 * plugin has at most {@value Limits#COMMANDS} commands, and asks for the {@code console}
 * permission. If the name is taken when the plugin loads, it logs a warning and runs on.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnCommand {
  /**
   * One to three words of {@code a-z 0-9 _ -}, at most {@value Limits#COMMAND_NAME_BYTES} bytes in
   * all. It may not start with {@code plugin}, {@code help} or a command of the game's, and may not
   * be the first words of another plugin's command.
   */
  String value();

  /** What the console's help says about it. */
  String help() default "";
}
