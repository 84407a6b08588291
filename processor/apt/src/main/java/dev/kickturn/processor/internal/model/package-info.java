/** A plugin as plain values. The compiler's elements appear only as the origins of diagnostics. */
@NullMarked
package dev.kickturn.processor.internal.model;

import org.jspecify.annotations.NullMarked;
