/** The game's score, and the HUD that shows it. */
@ApiPackage
@NullMarked
package dev.kickturn.scoring;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
