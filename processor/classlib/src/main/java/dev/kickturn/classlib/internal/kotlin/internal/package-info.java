/** What Kotlin's library asks of the platform that it runs on. */
@NullMarked
package dev.kickturn.classlib.internal.kotlin.internal;

import org.jspecify.annotations.NullMarked;
