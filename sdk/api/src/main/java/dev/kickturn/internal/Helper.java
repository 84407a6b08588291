package dev.kickturn.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a constructor of the SDK ask for this class, which is no capability. Generated code calls
 * its public constructor once for the plugin, and what that constructor asks for decides the
 * permissions.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Helper {}
