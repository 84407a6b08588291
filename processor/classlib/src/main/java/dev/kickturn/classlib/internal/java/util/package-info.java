/** Stand-ins for {@code java.util}. */
@NullMarked
package dev.kickturn.classlib.internal.java.util;

import org.jspecify.annotations.NullMarked;
