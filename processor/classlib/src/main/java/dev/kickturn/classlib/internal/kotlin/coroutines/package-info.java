/** The language's own suspension, which needs no threads. */
@NullMarked
package dev.kickturn.classlib.internal.kotlin.coroutines;

import org.jspecify.annotations.NullMarked;
