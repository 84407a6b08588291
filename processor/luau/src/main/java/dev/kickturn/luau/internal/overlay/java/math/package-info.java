/** Stand-ins for {@code java.math}. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.math;

import org.jspecify.annotations.NullMarked;
