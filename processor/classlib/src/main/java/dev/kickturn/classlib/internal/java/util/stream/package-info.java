/** Stand-ins for {@code java.util.stream}, which lead to the overlay's own streams. */
@NullMarked
package dev.kickturn.classlib.internal.java.util.stream;

import org.jspecify.annotations.NullMarked;
