/** What the Kotlin compiler's own code calls. */
@NullMarked
package dev.kickturn.luau.internal.overlay.kotlin.jvm.internal;

import org.jspecify.annotations.NullMarked;
