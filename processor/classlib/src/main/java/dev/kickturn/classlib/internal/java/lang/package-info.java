/** Stand-ins for {@code java.lang}. */
@NullMarked
package dev.kickturn.classlib.internal.java.lang;

import org.jspecify.annotations.NullMarked;
