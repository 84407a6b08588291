/** What {@code Duration} asks of the JVM. */
@NullMarked
package dev.kickturn.luau.internal.overlay.kotlin.time;

import org.jspecify.annotations.NullMarked;
