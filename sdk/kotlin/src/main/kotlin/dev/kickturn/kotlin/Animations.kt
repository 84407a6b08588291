package dev.kickturn.kotlin

import dev.kickturn.Animation
import dev.kickturn.CheckReturnValue
import dev.kickturn.Clip
import dev.kickturn.Outcome
import dev.kickturn.PlayOptions
import dev.kickturn.Pop
import dev.kickturn.ReplaceOptions
import dev.kickturn.dsl.Recorder
import dev.kickturn.kotlin.internal.inSeconds
import dev.kickturn.kotlin.internal.playOptions
import kotlin.time.Duration

/**
 * Plays a clip with the options of [PlayOptions] as named arguments.
 *
 * ```
 * animation.play(Clips.WAVE, speed = 1.2, blend = 0.3.seconds)
 * ```
 *
 * @param blend null for the game's default
 */
@CheckReturnValue
public fun Animation.play(
    clip: Clip,
    speed: Double = 1.0,
    blend: Duration? = null,
    loop: Boolean = false,
    start: Duration? = null,
    paused: Boolean = false,
): Outcome {
    val options = playOptions(speed, blend, loop).withPaused(paused)
    return play(clip, if (start == null) options else options.withStart(start.inSeconds))
}

/** Replaces a trick with the options of [ReplaceOptions] as named arguments. */
@CheckReturnValue
public fun Animation.replace(
    trick: String,
    clip: Clip,
    pop: Pop = Pop.ANY,
    speed: Double = 1.0,
): Outcome = replace(trick, clip, ReplaceOptions.DEFAULT.withPop(pop).withSpeed(speed))

/** Moves this plugin's clip to a time, which is held to its length. */
public fun Animation.seek(time: Duration): Unit = seek(time.inSeconds)

/** A new clip of the whole frames in a range, such as `1.seconds..2.seconds`. */
public fun Animation.trim(
    clip: Clip,
    range: ClosedRange<Duration>,
): Clip = trim(clip, range.start.inSeconds, range.endInclusive.inSeconds)

/** Records from 0.2 to 10 seconds of the skater, and calls back with the clip. */
@CheckReturnValue
public fun Recorder.record(
    length: Duration,
    whenDone: (Clip) -> Unit,
): Outcome = record(length.inSeconds, whenDone)
