package dev.kickturn.samples.emotes

import dev.kickturn.Joint
import dev.kickturn.Tricks
import dev.kickturn.testing.Playtest
import dev.kickturn.testing.PluginTest
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.within
import org.junit.jupiter.api.Test

@PluginTest
class GesturesTest {
    @Test
    fun `one gesture fades into the next`(game: Playtest) {
        game.press("Shift+1")
        game.waitSeconds(0.5)
        game.click("Cheer")
        game.waitSeconds(0.1)

        val (wave, cheer) = game.layers().map { it.weight() }
        assertThat(cheer).isBetween(0.2, 0.8)
        assertThat(wave + cheer).isCloseTo(1.0, within(1e-9))
    }

    @Test
    fun `a cheer lifts both hands above the head`(game: Playtest) {
        game.press("Shift+2")
        game.waitSeconds(0.35)

        val head = game.positionOf(Joint.HEAD).y()
        assertThat(listOf(Joint.LEFT_HAND, Joint.RIGHT_HAND)).allMatch { game.positionOf(it).y() > head + 0.2 }
    }

    @Test
    fun `a called trick is celebrated once it is landed`(game: Playtest) {
        game.press("Shift+4")
        game.waitSeconds(1.0)
        assertThat(game.toasts()).isEmpty()
        game.waitSeconds(3.0)
        assertThat(game.toasts()).containsExactly("Watch this")
        game.assertPlayed(Layers.Gestures.WAVE)

        game.trick(Tricks.KICKFLIP)
        game.waitSeconds(0.3)
        game.assertPlaying(Layers.Gestures.CHEER)
    }

    @Test
    fun `a bail cancels the call`(game: Playtest) {
        game.press("Shift+4")
        game.waitSeconds(2.0)
        game.slam(Tricks.KICKFLIP, 0.5)
        game.trick(Tricks.OLLIE)
        game.waitSeconds(1.0)

        game.assertPlayed(Layers.Gestures.WAVE)
    }

    @Test
    fun `without place the shrug still shows`(game: Playtest) {
        game.reloadWithout("place")
        game.press("Shift+1")
        game.press("Shift+2")
        game.press("Shift+3")

        game.assertPlayed(Layers.Gestures.SHRUG)
        assertThat(game.log()).singleElement().asString().contains("place")
    }
}
