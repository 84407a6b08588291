/** The game's camera: where the player looks from. */
@ApiPackage
@NullMarked
package dev.kickturn.camera;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
