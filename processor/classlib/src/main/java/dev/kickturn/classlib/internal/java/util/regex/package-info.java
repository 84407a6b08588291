/**
 * Pattern and Matcher, on a backtracking machine that runs what {@link
 * dev.kickturn.classlib.internal.regex} compiles.
 */
@NullMarked
package dev.kickturn.classlib.internal.java.util.regex;

import org.jspecify.annotations.NullMarked;
