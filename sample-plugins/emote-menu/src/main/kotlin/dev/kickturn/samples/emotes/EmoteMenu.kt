package dev.kickturn.samples.emotes

import dev.kickturn.On
import dev.kickturn.OnLoad
import dev.kickturn.dsl.Emotes
import dev.kickturn.dsl.Settings
import dev.kickturn.events.Launch
import dev.kickturn.kotlin.getValue
import dev.kickturn.kotlin.invoke
import dev.kickturn.kotlin.slider
import dev.kickturn.kotlin.toggle
import kotlin.time.Duration.Companion.seconds

class EmoteMenu(
    private val emotes: Emotes,
    settings: Settings,
) {
    private val tempo by settings.slider("tempo", 0.5..2.0, initial = 1.0)
    private val stopOnJump by settings.toggle("stop", initial = true, label = "Stop when I jump")

    @OnLoad
    fun declare() {
        emotes {
            speed { tempo }
            folder(Clips.Emotes.all()) { number -> "Alt+$number".takeIf { number <= 9 } }
            emote(Clips.Emotes.TWIRL, label = "Twirl on and on", loop = true, blend = 0.3.seconds)
        }
    }

    /** A playing clip would hide every plugin's trick replacements. */
    @On
    fun makeWayForTricks(launch: Launch) {
        if (stopOnJump) emotes.stop()
    }
}
