/** What the stand-ins for {@code java.util} share, and the collections that have no public name. */
@NullMarked
package dev.kickturn.luau.internal.overlay.collections;

import org.jspecify.annotations.NullMarked;
