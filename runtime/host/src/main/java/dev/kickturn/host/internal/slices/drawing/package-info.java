/** The simulation of toasts and of drawing over the game. */
@NullMarked
package dev.kickturn.host.internal.slices.drawing;

import org.jspecify.annotations.NullMarked;
