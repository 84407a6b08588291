/** The game's rules for playing, replacing, recording and holding clips. */
@NullMarked
package dev.kickturn.host.internal.animation;

import org.jspecify.annotations.NullMarked;
