package dev.kickturn.samples.emotes

import dev.kickturn.Tricks
import dev.kickturn.testing.Playtest
import dev.kickturn.testing.PluginTest
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.within
import org.junit.jupiter.api.Test

@PluginTest
class EmoteMenuTest {
    @Test
    fun `every clip of the folder has a button`(game: Playtest) {
        assertThat(game.page().map { it.label() }).containsSubsequence("Cartwheel", "Hop", "Twirl on and on")

        game.click("Hop")

        game.assertPlaying(Clips.Emotes.HOP)
    }

    @Test
    fun `the twirl goes on until its key is pressed again`(game: Playtest) {
        game.press("Alt+3")
        game.waitSeconds(10.0)
        game.assertPlaying(Clips.Emotes.TWIRL)

        game.press("Alt+3")
        game.assertNothingPlaying()
    }

    @Test
    fun `the twirl is half blended in after half of its blend`(game: Playtest) {
        game.press("Alt+3")
        game.waitSeconds(8 / 60.0)

        assertThat(game.drawn().get().weight()).isCloseTo(0.5, within(0.01))
    }

    @Test
    fun `the tempo outlasts a restart`(game: Playtest) {
        game.page()
        game.set("Tempo", 0.5)
        game.reload()

        game.press("Alt+1")
        game.waitSeconds(1.0)

        assertThat(game.drawn().get().clipTime()).isCloseTo(0.5, within(0.02))
    }

    @Test
    fun `a jump stops the emote unless the player says otherwise`(game: Playtest) {
        game.press("Alt+3")
        game.trick(Tricks.OLLIE)
        game.assertNothingPlaying()

        game.page()
        game.click("Stop when I jump")
        game.press("Alt+3")
        game.trick(Tricks.OLLIE)
        game.assertPlaying(Clips.Emotes.TWIRL)
    }

    @Test
    fun `quick presses are never refused and the last one wins`(game: Playtest) {
        repeat(10) { game.press("Alt+${1 + it % 2}") }
        game.waitSeconds(0.3)

        game.assertPlaying(Clips.Emotes.HOP)
        assertThat(game.refusals()).isEmpty()
    }
}
