package dev.kickturn.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an interface an event for {@code @On}. Generated code hands the handler to this method of
 * this capability, which so decides the permission.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Event {
  Class<?> source();

  String method();
}
