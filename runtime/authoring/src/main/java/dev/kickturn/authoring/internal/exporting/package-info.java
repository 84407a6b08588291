/** Writes a clip as glTF, for an editor such as Blender. */
@NullMarked
package dev.kickturn.authoring.internal.exporting;

import org.jspecify.annotations.NullMarked;
