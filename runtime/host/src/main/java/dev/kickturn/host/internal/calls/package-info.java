/** The simulated behaviour of each small group of the game's calls, for one plugin. */
@NullMarked
package dev.kickturn.host.internal.calls;

import org.jspecify.annotations.NullMarked;
