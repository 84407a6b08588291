package dev.kickturn.samples.emotes

import dev.kickturn.Hud
import dev.kickturn.Menu
import dev.kickturn.On
import dev.kickturn.OnKey
import dev.kickturn.OnLoad
import dev.kickturn.Side
import dev.kickturn.Skater
import dev.kickturn.SkaterEvents
import dev.kickturn.dsl.Timeline
import dev.kickturn.dsl.Timelines
import dev.kickturn.events.Bail
import dev.kickturn.events.Landing
import dev.kickturn.kotlin.fadeIn
import dev.kickturn.kotlin.invoke
import dev.kickturn.kotlin.launch
import dev.kickturn.kotlin.stop
import dev.kickturn.layers.Animator
import dev.kickturn.layers.Layer
import dev.kickturn.layers.Track
import kotlin.time.Duration.Companion.seconds

/** Emotes of the upper body. They play while he rides, hide no trick, and fade into each other. */
class Gestures(
    private val animator: Animator,
    private val skater: Skater,
    private val timelines: Timelines,
    events: SkaterEvents,
) {
    private val fade = 0.25.seconds
    private val landings = timelines.signal<Landing>(events::onLanding)
    private var current: Track? = null
    private var claim: Timeline? = null

    @OnKey("Shift+1")
    fun wave() = show(Layers.Gestures.WAVE)

    @OnKey("Shift+2")
    fun cheer() = show(Layers.Gestures.CHEER)

    @OnKey("Shift+3")
    fun shrug() = show(Layers.Gestures.SHRUG)

    /** Calls the next trick, and celebrates if he lands it. */
    @OnKey("Shift+4")
    fun callIt(hud: Hud) {
        claim?.cancel()
        claim =
            timelines.launch {
                wave().await()
                hud.toast("Watch this")
                landings.await()
                delay(0.2.seconds)
                cheer().await()
            }
    }

    @On
    fun giveUp(bail: Bail) {
        claim?.cancel()
        current?.stop(fade)
    }

    @OnLoad
    fun addButtons(menu: Menu) =
        menu {
            heading("While riding")
            if (button("wave", "Wave")) wave()
            if (button("cheer", "Cheer")) cheer()
            if (button("shrug", "Shrug")) shrug()
        }

    /** He gestures with the hand that is in front. */
    private fun show(layer: Layer): Track {
        current?.stop(fade)
        val track = animator.play(layer).fadeIn(fade).mirror(skater.leadingFoot() == Side.LEFT)
        current = track
        return track
    }
}
