/** Stand-ins for {@code java.io}. */
@NullMarked
package dev.kickturn.classlib.internal.java.io;

import org.jspecify.annotations.NullMarked;
