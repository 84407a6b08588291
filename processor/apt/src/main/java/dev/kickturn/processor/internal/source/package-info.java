/** What all generated Java files have in common. */
@NullMarked
package dev.kickturn.processor.internal.source;

import org.jspecify.annotations.NullMarked;
