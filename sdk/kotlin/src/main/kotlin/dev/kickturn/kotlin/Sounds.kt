package dev.kickturn.kotlin

import dev.kickturn.CheckReturnValue
import dev.kickturn.Result
import dev.kickturn.Vector
import dev.kickturn.audio.Audio
import dev.kickturn.audio.Sound
import dev.kickturn.audio.SoundOptions

/** Starts a sound, as in `audio.play(Assets.POP, pitch = 1.2)`. Without [at] it follows the skater. */
@CheckReturnValue
public fun Audio.play(
    sound: Sound,
    volume: Double = SoundOptions.DEFAULT.volume(),
    pitch: Double = SoundOptions.DEFAULT.pitch(),
    range: Double = SoundOptions.DEFAULT.range(),
    loop: Boolean = false,
    at: Vector? = null,
): Result<Audio.Voice> = play(sound, SoundOptions(volume, pitch, range, loop, at, 0.0, 0.0))
