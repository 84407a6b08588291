/** What the Kotlin compiler's own code calls. */
@NullMarked
package dev.kickturn.classlib.internal.kotlin.jvm.internal;

import org.jspecify.annotations.NullMarked;
