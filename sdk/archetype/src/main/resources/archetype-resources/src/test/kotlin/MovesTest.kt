package ${package}

import dev.kickturn.Tricks
import dev.kickturn.testing.Playtest
import dev.kickturn.testing.PluginTest
import org.junit.jupiter.api.Test

/** Each test gets the plugin freshly loaded on a simulated skater. */
@PluginTest
class MovesTest {
    @Test
    fun `a kickflip spins`(game: Playtest) {
        game.trick(Tricks.KICKFLIP)

        game.assertPlayed(Clips.SPIN)
    }

    @Test
    fun `the keys spin and wave`(game: Playtest) {
        game.press("F5")
        game.press("F9")

        game.assertPlaying(Clips.SPIN)
        game.assertPlaying(Layers.WAVE)
    }
}
