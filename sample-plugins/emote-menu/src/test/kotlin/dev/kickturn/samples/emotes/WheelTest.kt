package dev.kickturn.samples.emotes

import dev.kickturn.host.drivers.DevicesDriver
import dev.kickturn.host.drivers.OverlayDriver
import dev.kickturn.testing.Playtest
import dev.kickturn.testing.PluginTest
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

@PluginTest
class WheelTest {
    @Test
    fun `the slot that was pointed at last is lit, and plays on letting go`(game: Playtest) {
        game.hold("Pad.L3")
        game.moveSticks(0.0, 0.0, 0.0, -1.0)
        game.moveSticks(0.0, 0.0, 0.0, 0.0)

        val (disc, label) = game.driver(OverlayDriver::class.java).shapesAt(960.0, 780.0)
        assertThat(disc.colour().rgb()).isEqualTo(0x0183FF)
        assertThat(label.content()).isEqualTo("Cartwheel")
        game.release("Pad.L3")
        game.waitSeconds(0.1)
        game.assertPlaying(Clips.Emotes.CARTWHEEL)
        assertThat(game.hud()).isEmpty()
    }

    @Test
    fun `the slots go round clockwise`(game: Playtest) {
        game.hold("Pad.L3")
        game.moveSticks(0.0, 0.0, 0.8, 0.5)
        game.release("Pad.L3")
        game.waitSeconds(0.1)

        game.assertPlaying(Layers.Gestures.CHEER)
    }

    @Test
    fun `the right stick is kept from the game only while the wheel is open`(game: Playtest) {
        val devices = game.driver(DevicesDriver::class.java)
        game.hold("Pad.L3")
        assertThat(devices.hiddenControls()).containsExactly("right_stick")

        game.release("Pad.L3")

        assertThat(devices.hiddenControls()).isEmpty()
        game.assertNothingPlayed()
    }
}
