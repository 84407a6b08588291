/** Stand-ins for {@code java.util.logging}. */
@NullMarked
package dev.kickturn.classlib.internal.java.util.logging;

import org.jspecify.annotations.NullMarked;
