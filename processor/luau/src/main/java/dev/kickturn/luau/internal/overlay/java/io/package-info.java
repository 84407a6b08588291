/** Stand-ins for {@code java.io}. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.io;

import org.jspecify.annotations.NullMarked;
