/** What the stand-ins for {@code java.util} share, and the collections that have no public name. */
@NullMarked
package dev.kickturn.classlib.internal.collections;

import org.jspecify.annotations.NullMarked;
