/** The level around the skater, and its time. */
@ApiPackage
@NullMarked
package dev.kickturn.world;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
