/** Stand-ins for {@code java.util.logging}. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.util.logging;

import org.jspecify.annotations.NullMarked;
