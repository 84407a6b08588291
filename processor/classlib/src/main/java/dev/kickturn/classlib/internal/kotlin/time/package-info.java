/** What {@code Duration} asks of the JVM. */
@NullMarked
package dev.kickturn.classlib.internal.kotlin.time;

import org.jspecify.annotations.NullMarked;
