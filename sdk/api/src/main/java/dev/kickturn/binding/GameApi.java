package dev.kickturn.binding;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes an interface a capability, whose abstract methods the game carries out. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GameApi {
  /** What a plugin that asks for this interface must be allowed, by the game's names. */
  String[] permission() default {};

  /** Sets {@link GameCall#inEveryBuild()} for all of its calls. */
  boolean inEveryBuild() default false;
}
