/** Fidgets and moods for a skater who stands. */
@NullMarked
package dev.kickturn.samples.idle;

import org.jspecify.annotations.NullMarked;
