/** The language's own suspension, which needs no threads. */
@NullMarked
package dev.kickturn.luau.internal.overlay.kotlin.coroutines;

import org.jspecify.annotations.NullMarked;
