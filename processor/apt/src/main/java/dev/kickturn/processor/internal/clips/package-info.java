/**
 * A folder of clips, and the {@code Clips} class made from it. A build tool calls {@link
 * dev.kickturn.processor.internal.clips.ClipFolder#scan} and {@link
 * dev.kickturn.processor.internal.clips.ClipsSource#of} before the compiler runs; otherwise the
 * processor does.
 */
@NullMarked
package dev.kickturn.processor.internal.clips;

import org.jspecify.annotations.NullMarked;
