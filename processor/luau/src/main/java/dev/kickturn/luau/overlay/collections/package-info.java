/** What the stand-ins for {@code java.util} share, and the collections that have no public name. */
@NullMarked
package dev.kickturn.luau.overlay.collections;

import org.jspecify.annotations.NullMarked;
