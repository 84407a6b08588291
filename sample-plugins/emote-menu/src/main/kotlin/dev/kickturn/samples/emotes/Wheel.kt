package dev.kickturn.samples.emotes

import dev.kickturn.Button
import dev.kickturn.Colour
import dev.kickturn.Input
import dev.kickturn.On
import dev.kickturn.OnTick
import dev.kickturn.TextStyle
import dev.kickturn.audio.MenuSounds
import dev.kickturn.drawing.Brush
import dev.kickturn.drawing.Point
import dev.kickturn.dsl.Emotes
import dev.kickturn.events.Draw
import dev.kickturn.input.Devices
import kotlin.math.PI
import kotlin.math.atan2
import kotlin.math.cos
import kotlin.math.hypot
import kotlin.math.roundToInt
import kotlin.math.sin

private const val DEAD_ZONE = 0.5

/** Hold the left stick down, point with the right one, and let go to play. */
class Wheel(
    private val emotes: Emotes,
    private val gestures: Gestures,
    private val input: Input,
    private val devices: Devices,
    private val sounds: MenuSounds,
) {
    private class Slot(
        val label: String,
        val play: () -> Unit,
    )

    /** Clockwise from the top. Empty while the wheel is closed. */
    private var slots = emptyList<Slot>()
    private var pointedAt: Slot? = null

    @OnTick
    fun follow() {
        val pad = input.gamepad().orElse(null)
        if (pad != null && pad.isDown(Button.LEFT_STICK) && devices.gameHasInput()) {
            if (slots.isEmpty()) open()
            point(pad.rightX(), pad.rightY())
        } else if (slots.isNotEmpty()) {
            close()
        }
    }

    @On
    fun draw(draw: Draw) {
        val unit = draw.height() / 1080
        slots.forEachIndexed { index, slot ->
            val angle = 2 * PI * index / slots.size
            val at = Point(draw.width() / 2 + 240 * unit * sin(angle), draw.height() / 2 - 240 * unit * cos(angle))
            draw.circle(at, 105 * unit, Brush.filled(if (slot === pointedAt) LIT else DIM))
            draw.text(at.x(), at.y() - 12 * unit, slot.label, LABEL)
        }
    }

    private fun open() {
        slots =
            listOf(
                Slot("Wave") { gestures.wave() },
                Slot("Cheer") { gestures.cheer() },
                Slot("Shrug") { gestures.shrug() },
            ) +
            emotes.all().map { Slot(it.label()) { emotes.play(it) } }
        // Or pointing would do tricks.
        devices.hide(Devices.PadControl.RIGHT_STICK)
    }

    /** The choice stays when the stick springs back. */
    private fun point(
        x: Double,
        y: Double,
    ) {
        if (hypot(x, y) < DEAD_ZONE) return
        val slot = slots[(atan2(x, y) / (2 * PI) * slots.size).roundToInt().mod(slots.size)]
        if (slot !== pointedAt) sounds.play(MenuSounds.Kind.NAVIGATE)
        pointedAt = slot
    }

    private fun close() {
        pointedAt?.play?.invoke()
        pointedAt = null
        slots = emptyList()
        devices.hide()
    }

    private companion object {
        val LIT = Colour(0x0183FF, 0.9)
        val DIM = Colour(0x1A1A1C, 0.7)
        val LABEL = TextStyle.DEFAULT.withSize(22.0).withAlign(TextStyle.Align.CENTRE)
    }
}
