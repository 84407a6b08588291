/** Clip files, and the skeleton that their joints are numbered by. */
@NullMarked
package dev.kickturn.formats.fas;

import org.jspecify.annotations.NullMarked;
