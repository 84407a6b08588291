/** Grabs with the whole body. */
@NullMarked
package dev.kickturn.samples.grabs;

import org.jspecify.annotations.NullMarked;
