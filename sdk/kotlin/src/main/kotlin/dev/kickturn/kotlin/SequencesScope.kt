package dev.kickturn.kotlin

import dev.kickturn.Clip
import dev.kickturn.Cue
import dev.kickturn.dsl.Sequences
import dev.kickturn.kotlin.internal.inSeconds
import dev.kickturn.kotlin.internal.reel
import dev.kickturn.layers.Animator
import dev.kickturn.layers.Layer
import dev.kickturn.sequences.Reel
import dev.kickturn.sequences.SkaterMoment
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

/**
 * Declares clips that are chosen by name on every tick.
 *
 * ```
 * sequences {
 *     sequence("stand", Clips.SWAY)
 *     sequence("yawn", Clips.YAWN, loop = false)
 *     onCue { cue -> if (bored && cue.holds(SkaterRules.STANDING)) cue.choose("yawn") }
 * }
 * ```
 */
public operator fun Sequences.invoke(declare: SequencesScope.() -> Unit): Unit = SequencesScope(this).declare()

/** What can be said of the [Sequences]. */
@KickturnDsl
public class SequencesScope internal constructor(
    private val sequences: Sequences,
) {
    /** Defines a sequence, or defines it anew. */
    public fun sequence(
        name: String,
        clip: Clip,
        loop: Boolean = true,
        speed: Double = 1.0,
    ) {
        sequences.define(name, reel(clip, loop, speed))
    }

    /** Lets sequences be layers too. */
    public fun playOn(animator: Animator) {
        sequences.playOn(animator)
    }

    /** Defines a sequence that is a layer. Call [playOn] first. */
    public fun sequence(
        name: String,
        layer: Layer,
        loop: Boolean = true,
        speed: Double = 1.0,
    ) {
        sequences.define(name, (if (loop) Reel.looping(layer) else Reel.once(layer)).atSpeed(speed))
    }

    /** Adds a hook, which may [choose][Cue.choose] a sequence. It takes the place of one with the same [name]. */
    public fun onCue(
        name: String? = null,
        hook: (Cue) -> Unit,
    ) {
        if (name == null) sequences.onCue { hook(it) } else sequences.onCue(name) { hook(it) }
    }

    /** The older form of [onCue], whose hook returns a name, or null to make no choice. */
    public fun hook(
        name: String? = null,
        choose: (Cue) -> String?,
    ) {
        if (name == null) sequences.hook { choose(it) } else sequences.hook(name) { choose(it) }
    }

    /** Adds a condition, or replaces one that the rules ask. */
    public fun condition(
        name: String,
        holds: (SkaterMoment) -> Boolean,
    ) {
        sequences.condition(name, holds)
    }

    /** Sets the time over which a clip blends in, up to 2 seconds. */
    public fun fade(time: Duration) {
        sequences.fade(time.inSeconds)
    }
}

/** [Cue.holds] with named arguments. */
@Suppress("EXTENSION_SHADOWED_BY_MEMBER")
public fun Cue.holds(
    condition: String,
    amount: Double = 1.0,
): Boolean = `is`(condition, amount)

/** How long the current choice has stood. */
public val Cue.duration: Duration get() = seconds().seconds

/** The timer as a property: `cue.timer--` holds the sequence. */
public var Cue.timer: Int
    get() = timer()
    set(value) = setTimer(value)
