/**
 * The declarations behind the capabilities that add behaviour of their own. Units and spellings are
 * the game's.
 */
@ApiPackage
@NullMarked
package dev.kickturn.internal.calls;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
