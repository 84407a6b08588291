/** What the Kotlin compiler's suspending functions call. */
@NullMarked
package dev.kickturn.classlib.internal.kotlin.coroutines.jvm.internal;

import org.jspecify.annotations.NullMarked;
