/** Body spins and flips on the game's own tricks. */
@NullMarked
package dev.kickturn.samples.trickpack;

import org.jspecify.annotations.NullMarked;
