/** Motion for some joints, played over the game's own: the animator, its tracks, and styles. */
@ApiPackage
@NullMarked
package dev.kickturn.layers;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
