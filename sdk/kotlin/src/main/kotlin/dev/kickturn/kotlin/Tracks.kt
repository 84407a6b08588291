package dev.kickturn.kotlin

import dev.kickturn.Quaternion
import dev.kickturn.Vector
import dev.kickturn.kotlin.internal.inSeconds
import dev.kickturn.layers.Layer
import dev.kickturn.layers.Track
import kotlin.time.Duration

/** Rises from nothing to its weight over this time. */
public fun Track.fadeIn(time: Duration): Track = fadeIn(time.inSeconds)

/** Sets the time over which it fades out at its end. */
public fun Track.fadeOut(time: Duration): Track = fadeOut(time.inSeconds)

/** Moves its weight over some time. */
public fun Track.fadeTo(
    weight: Double,
    over: Duration,
): Track = fadeTo(weight, over.inSeconds)

/** Fades out while another layer fades in, and returns the new track. */
public fun Track.crossFadeTo(
    next: Layer,
    over: Duration,
): Track = crossFadeTo(next, over.inSeconds)

/** Jumps to a time, which is held to its length. */
public fun Track.seek(time: Duration): Track = seek(time.inSeconds)

/** Fades out while its clock runs on. */
public fun Track.stop(over: Duration): Unit = stop(over.inSeconds)

/** The opposite direction. */
public operator fun Vector.unaryMinus(): Vector = times(-1.0)

/** The vector, turned. */
public operator fun Quaternion.times(vector: Vector): Vector = apply(vector)
