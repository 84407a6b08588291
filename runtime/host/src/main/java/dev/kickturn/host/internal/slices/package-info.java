/** The simulation of each of the game's tables. */
@NullMarked
package dev.kickturn.host.internal.slices;

import org.jspecify.annotations.NullMarked;
