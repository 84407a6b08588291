/** What Kotlin's library asks of the platform that it runs on. */
@NullMarked
package dev.kickturn.luau.overlay.kotlin.internal;

import org.jspecify.annotations.NullMarked;
