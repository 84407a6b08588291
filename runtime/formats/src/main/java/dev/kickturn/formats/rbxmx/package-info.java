/** Roblox's XML model files, as far as they hold keyframe sequences. */
@NullMarked
package dev.kickturn.formats.rbxmx;

import org.jspecify.annotations.NullMarked;
