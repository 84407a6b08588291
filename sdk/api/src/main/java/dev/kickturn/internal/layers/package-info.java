/** The animator, as it runs inside the game. */
@ApiPackage
@NullMarked
package dev.kickturn.internal.layers;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
