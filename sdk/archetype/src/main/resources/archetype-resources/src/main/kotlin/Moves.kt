package ${package}

import dev.kickturn.Animation
import dev.kickturn.Log
import dev.kickturn.OnKey
import dev.kickturn.ReplacesTrick
import dev.kickturn.Tricks
import dev.kickturn.layers.Animator

/** Any class or object with one of Kickturn's annotations is part of the plugin. */
@ReplacesTrick(trick = Tricks.KICKFLIP, clip = Clips.Path.SPIN)
object Moves {
    /** A handler asks for what it needs, and the plugin's permissions follow from that. */
    @OnKey("F5")
    fun spin(animation: Animation, log: Log) {
        animation.play(Clips.SPIN).ifRefused(log::warn)
    }

    @OnKey("F9")
    fun wave(animator: Animator) = animator.play(Layers.WAVE)
}
