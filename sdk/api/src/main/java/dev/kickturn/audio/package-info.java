/** Sounds, which only this player hears. */
@ApiPackage
@NullMarked
package dev.kickturn.audio;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
