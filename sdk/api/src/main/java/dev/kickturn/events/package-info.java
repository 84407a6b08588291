/**
 * What happens in the game. Take one as a parameter of an {@link dev.kickturn.On} method.
 *
 * <p>In each update the trick events come first, then the others, then key presses, timers and
 * ticks, and last {@link dev.kickturn.events.Draw}. Only Kickturn implements these interfaces.
 */
@ApiPackage
@NullMarked
package dev.kickturn.events;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
