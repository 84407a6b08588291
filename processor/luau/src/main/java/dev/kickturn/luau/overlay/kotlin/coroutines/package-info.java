/** The language's own suspension, which needs no threads. */
@NullMarked
package dev.kickturn.luau.overlay.kotlin.coroutines;

import org.jspecify.annotations.NullMarked;
