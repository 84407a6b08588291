/**
 * Pattern and Matcher, on a backtracking machine that runs what {@link dev.kickturn.luau.regex}
 * compiles.
 */
@NullMarked
package dev.kickturn.luau.overlay.java.util.regex;

import org.jspecify.annotations.NullMarked;
