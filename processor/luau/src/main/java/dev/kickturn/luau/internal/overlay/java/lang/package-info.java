/** Stand-ins for {@code java.lang}. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.lang;

import org.jspecify.annotations.NullMarked;
