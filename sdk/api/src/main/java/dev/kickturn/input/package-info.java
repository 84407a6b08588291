/** The player's devices, beyond the keys and buttons of {@link dev.kickturn.Input}. */
@ApiPackage
@NullMarked
package dev.kickturn.input;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
