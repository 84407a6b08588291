/** Kotlin's text functions. */
@NullMarked
package dev.kickturn.classlib.internal.kotlin.text;

import org.jspecify.annotations.NullMarked;
