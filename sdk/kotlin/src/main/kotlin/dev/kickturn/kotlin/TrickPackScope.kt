package dev.kickturn.kotlin

import dev.kickturn.Pop
import dev.kickturn.dsl.TrickPack

/**
 * Declares replacements that change while the plugin runs.
 *
 * ```
 * pack {
 *     enabledIf { spins }
 *     replace(Tricks.KICKFLIP, pop = Pop.MID) {
 *         inTurn(Clips.BACKSIDE_360, Clips.FRONTSIDE_360)
 *         whenever(Clips.BACKFLIP) { input.isDown(Button.LB) }
 *     }
 * }
 * ```
 */
public operator fun TrickPack.invoke(declare: TrickPackScope.() -> Unit): Unit = TrickPackScope(this).declare()

/** What can be said of a whole [TrickPack]. */
@KickturnDsl
public class TrickPackScope internal constructor(
    private val pack: TrickPack,
) {
    /** Makes the pack apply only while a condition holds. */
    public fun enabledIf(condition: () -> Boolean) {
        pack.enabledIf(condition)
    }

    /** Multiplies every trick's speed by a value that may change. */
    public fun speed(factor: () -> Double) {
        pack.speed(factor)
    }

    /** The clips for a trick at one pop, or at any that has none of its own. */
    public fun replace(
        trick: String,
        pop: Pop = Pop.ANY,
        speed: Double = 1.0,
        declare: TrickScope.() -> Unit,
    ): Unit = TrickScope(pack.replace(trick, pop).speed(speed)).declare()
}
