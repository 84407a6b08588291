/** Kotlin's text functions. */
@NullMarked
package dev.kickturn.luau.overlay.kotlin.text;

import org.jspecify.annotations.NullMarked;
