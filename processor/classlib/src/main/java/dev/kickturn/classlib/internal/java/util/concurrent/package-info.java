/** Stand-ins for {@code java.util.concurrent}, for one thread. */
@NullMarked
package dev.kickturn.classlib.internal.java.util.concurrent;

import org.jspecify.annotations.NullMarked;
