/** Records the skater, and plays the recording back or makes it a trick. */
@NullMarked
package dev.kickturn.samples.replay;

import org.jspecify.annotations.NullMarked;
