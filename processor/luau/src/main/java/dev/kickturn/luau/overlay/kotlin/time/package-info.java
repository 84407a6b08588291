/** What {@code Duration} asks of the JVM. */
@NullMarked
package dev.kickturn.luau.overlay.kotlin.time;

import org.jspecify.annotations.NullMarked;
