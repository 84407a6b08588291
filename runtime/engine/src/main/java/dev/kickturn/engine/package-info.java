/**
 * Skeletal animation that knows nothing of plugins or files. Start at {@link
 * dev.kickturn.engine.Mixer}.
 *
 * <p>A {@link dev.kickturn.engine.Motion} is shared and never changes. The caller owns each {@link
 * dev.kickturn.engine.Pose} that is written to, and sampling and blending allocate nothing. Lengths
 * are in metres, times in seconds, and rotations are quaternions in the order x, y, z, w.
 */
@NullMarked
package dev.kickturn.engine;

import org.jspecify.annotations.NullMarked;
