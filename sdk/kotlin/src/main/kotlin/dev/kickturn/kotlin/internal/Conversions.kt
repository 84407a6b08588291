// These have a package of their own, because what is `internal` in Kotlin is public to Java.
package dev.kickturn.kotlin.internal

import dev.kickturn.Clip
import dev.kickturn.PlayOptions
import dev.kickturn.internal.Labels
import dev.kickturn.internal.Limits
import dev.kickturn.sequences.Reel
import kotlin.time.Duration
import kotlin.time.DurationUnit

internal val Duration.inSeconds: Double get() = toDouble(DurationUnit.SECONDS)

internal fun playOptions(
    speed: Double,
    blend: Duration?,
    loop: Boolean,
): PlayOptions {
    val options = PlayOptions.DEFAULT.withSpeed(speed).withLoop(loop)
    return if (blend == null) options else options.withBlend(blend.inSeconds)
}

internal fun reel(
    clip: Clip,
    loop: Boolean,
    speed: Double,
): Reel = (if (loop) Reel.looping(clip) else Reel.once(clip)).atSpeed(speed)

@PublishedApi
internal fun labelOf(id: String): String = Labels.fromName(id, Limits.LABEL_BYTES)
