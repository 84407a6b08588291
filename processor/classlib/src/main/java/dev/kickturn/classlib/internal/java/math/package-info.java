/** Stand-ins for {@code java.math}. */
@NullMarked
package dev.kickturn.classlib.internal.java.math;

import org.jspecify.annotations.NullMarked;
