/** Stand-ins for {@code java.util}. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.util;

import org.jspecify.annotations.NullMarked;
