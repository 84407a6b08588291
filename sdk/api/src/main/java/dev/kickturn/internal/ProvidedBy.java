package dev.kickturn.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an interface a capability, or a helper of the DSL. Generated code constructs the named
 * class once for the plugin, and the calls that its constructor asks for decide the permissions.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ProvidedBy {
  Class<?> value();
}
