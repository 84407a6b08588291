/** Layers and their files, and mirroring. */
@NullMarked
package dev.kickturn.formats.internal.motion;

import org.jspecify.annotations.NullMarked;
