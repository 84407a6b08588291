/** Scores big landings. */
@NullMarked
package dev.kickturn.samples.landings;

import org.jspecify.annotations.NullMarked;
