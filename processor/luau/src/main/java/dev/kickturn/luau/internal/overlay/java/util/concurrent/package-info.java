/** Stand-ins for {@code java.util.concurrent}, for one thread. */
@NullMarked
package dev.kickturn.luau.internal.overlay.java.util.concurrent;

import org.jspecify.annotations.NullMarked;
