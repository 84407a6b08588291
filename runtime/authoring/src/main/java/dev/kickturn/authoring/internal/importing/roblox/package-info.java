/** Reads Roblox keyframe sequences. */
@NullMarked
package dev.kickturn.authoring.internal.importing.roblox;

import org.jspecify.annotations.NullMarked;
