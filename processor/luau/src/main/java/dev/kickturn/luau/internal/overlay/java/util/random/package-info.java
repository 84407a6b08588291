/** Stand-ins for {@code java.util.random}. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.util.random;

import org.jspecify.annotations.NullMarked;
