/** What Kotlin's library asks of the platform that it runs on. */
@NullMarked
package dev.kickturn.luau.internal.overlay.kotlin.internal;

import org.jspecify.annotations.NullMarked;
