/**
 * Pattern and Matcher, on a backtracking machine that runs what {@link
 * dev.kickturn.luau.internal.regex} compiles.
 */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.util.regex;

import org.jspecify.annotations.NullMarked;
