/** The simulation of sounds. */
@NullMarked
package dev.kickturn.host.internal.slices.audio;

import org.jspecify.annotations.NullMarked;
