package dev.kickturn.kotlin

import dev.kickturn.Clip
import dev.kickturn.dsl.Emote
import dev.kickturn.dsl.Emotes
import dev.kickturn.kotlin.internal.playOptions
import kotlin.time.Duration

/**
 * Declares clips that the player starts from the menu page or with keys.
 *
 * ```
 * emotes {
 *     folder(Clips.Emotes.all()) { "Alt+$it" }
 *     emote(Clips.Emotes.TWIRL, label = "Twirl on and on", loop = true)
 * }
 * ```
 */
public operator fun Emotes.invoke(declare: EmotesScope.() -> Unit): Unit = EmotesScope(this).declare()

/** What can be said of the [Emotes]. */
@KickturnDsl
public class EmotesScope internal constructor(
    private val emotes: Emotes,
) {
    /** Adds clips. [key] gets each one's number from 1, and answers its combination or null. */
    public fun folder(
        clips: List<Clip>,
        key: (number: Int) -> String? = { null },
    ) {
        clips.forEachIndexed { index, clip ->
            val emote = emotes.add(clip)
            key(index + 1)?.let(emote::key)
        }
    }

    /** Adds a clip, or says how one of a folder plays. A label or key that is left out stays. */
    public fun emote(
        clip: Clip,
        label: String? = null,
        key: String? = null,
        speed: Double = 1.0,
        blend: Duration? = null,
        loop: Boolean = false,
    ): Emote {
        val emote = emotes.add(clip).options(playOptions(speed, blend, loop))
        if (label != null) emote.label(label)
        if (key != null) emote.key(key)
        return emote
    }

    /** Multiplies every emote's speed by a value that may change. */
    public fun speed(factor: () -> Double) {
        emotes.speed(factor)
    }
}
