/** What the processor can say, and where it points. */
@NullMarked
package dev.kickturn.processor.internal.diagnostics;

import org.jspecify.annotations.NullMarked;
