/** Posing the skater over his animation, and reading his joints. */
@NullMarked
package dev.kickturn.host.internal.slices.posing;

import org.jspecify.annotations.NullMarked;
