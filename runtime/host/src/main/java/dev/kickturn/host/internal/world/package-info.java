/** What every slice of the simulated game is built from. */
@NullMarked
package dev.kickturn.host.internal.world;

import org.jspecify.annotations.NullMarked;
