/** Stand-ins for {@code java.util.random}. */
@NullMarked
package dev.kickturn.classlib.internal.java.util.random;

import org.jspecify.annotations.NullMarked;
