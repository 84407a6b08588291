/** The game's rules for playing, replacing, recording and holding clips. */
@NullMarked
package dev.kickturn.host.internal.slices.animation;

import org.jspecify.annotations.NullMarked;
