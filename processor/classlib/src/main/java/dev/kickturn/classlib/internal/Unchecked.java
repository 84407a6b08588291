package dev.kickturn.classlib.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves out array bounds checks, and the wrapping of int additions and subtractions. An array then
 * grows when it is written past its end, as a Luau table does, though its length stays.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Unchecked {}
