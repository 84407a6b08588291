package dev.kickturn.classlib.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps the original class, and adds or replaces just these methods. A field that the original has
 * is the original's, constructors are ignored, and a static initialiser replaces the original's.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Patch {}
