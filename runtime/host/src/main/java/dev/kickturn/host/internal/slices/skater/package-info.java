/** The simulation of measuring and controlling the skater, of his falls and of his board. */
@NullMarked
package dev.kickturn.host.internal.slices.skater;

import org.jspecify.annotations.NullMarked;
