/**
 * Compiles regular expressions for the overlay's matching machine. It runs in the export for
 * constant patterns, and is itself exported for the others, so it keeps to a small part of the JDK.
 */
@NullMarked
package dev.kickturn.classlib.internal.regex;

import org.jspecify.annotations.NullMarked;
