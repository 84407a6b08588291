package dev.kickturn.kotlin

import dev.kickturn.Clip
import dev.kickturn.dsl.States
import dev.kickturn.kotlin.internal.inSeconds
import dev.kickturn.kotlin.internal.reel
import kotlin.time.Duration

/** Defines a state's clip for some letters, or for none. */
public fun States.define(
    state: String,
    clip: Clip,
    letters: String = "",
    loop: Boolean = true,
    speed: Double = 1.0,
): States = define(state, letters, reel(clip, loop, speed))

/** Sets the time over which a clip blends in, up to 2 seconds. */
public fun States.fade(time: Duration): States = fade(time.inSeconds)
