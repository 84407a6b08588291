/** The standard charsets, for String's bytes. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.nio.charset;

import org.jspecify.annotations.NullMarked;
