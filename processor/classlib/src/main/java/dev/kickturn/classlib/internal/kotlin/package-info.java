/**
 * Kotlin's standard library comes from the plugin's own class path. These are its parts that would
 * reach for threads, reflection or {@code java.text}, or that cost more than they need to.
 */
@NullMarked
package dev.kickturn.classlib.internal.kotlin;

import org.jspecify.annotations.NullMarked;
