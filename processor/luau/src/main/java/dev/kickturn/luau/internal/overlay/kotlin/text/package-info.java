/** Kotlin's text functions. */
@NullMarked
package dev.kickturn.luau.internal.overlay.kotlin.text;

import org.jspecify.annotations.NullMarked;
