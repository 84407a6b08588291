/** The skater and his board: measuring them, moving them, and what happens in a fall. */
@ApiPackage
@NullMarked
package dev.kickturn.skater;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
