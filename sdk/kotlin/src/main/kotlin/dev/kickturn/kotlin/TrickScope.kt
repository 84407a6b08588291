package dev.kickturn.kotlin

import dev.kickturn.Clip
import dev.kickturn.Stance
import dev.kickturn.dsl.Trick

/** The clips of one [Trick]. The first condition that holds at takeoff wins over the usual clips. */
@KickturnDsl
public class TrickScope internal constructor(
    private val trick: Trick,
) {
    /** Always this clip. */
    public fun always(clip: Clip) {
        trick.always(clip)
    }

    /** These clips one after the other. */
    public fun inTurn(vararg clips: Clip): Unit = inTurn(clips.asList())

    /** The clips of a list, such as `Clips.Spins.all()`, one after the other. */
    public fun inTurn(clips: List<Clip>) {
        trick.inTurn(clips)
    }

    /** These clips in random order: each once before any comes again, and none twice in a row. */
    public fun shuffled(vararg clips: Clip): Unit = shuffled(clips.asList())

    /** The clips of a list, shuffled. */
    public fun shuffled(clips: List<Clip>) {
        trick.shuffled(clips)
    }

    /** Other clips, in turn, while a condition holds. */
    public fun whenever(
        vararg clips: Clip,
        condition: () -> Boolean,
    ) {
        trick.whenever(condition, *clips)
    }

    /** Other clips, in turn, while that foot is in front. */
    public fun inStance(
        stance: Stance,
        vararg clips: Clip,
    ) {
        trick.inStance(stance, *clips)
    }
}
