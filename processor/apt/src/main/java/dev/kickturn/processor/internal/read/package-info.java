/** Reads the compiler's elements into the model, and reports what cannot be called or built. */
@NullMarked
package dev.kickturn.processor.internal.read;

import org.jspecify.annotations.NullMarked;
