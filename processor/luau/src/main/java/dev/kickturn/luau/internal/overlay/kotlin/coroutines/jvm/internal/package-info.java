/** What the Kotlin compiler's suspending functions call. */
@NullMarked
package dev.kickturn.luau.internal.overlay.kotlin.coroutines.jvm.internal;

import org.jspecify.annotations.NullMarked;
