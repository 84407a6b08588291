/** What the processor can say, and where it points. */
@NullMarked
package dev.kickturn.processor.diagnostics;

import org.jspecify.annotations.NullMarked;
