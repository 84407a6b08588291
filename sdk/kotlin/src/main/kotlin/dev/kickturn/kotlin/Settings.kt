package dev.kickturn.kotlin

import dev.kickturn.dsl.Setting
import dev.kickturn.dsl.Settings
import dev.kickturn.dsl.Toggle
import dev.kickturn.kotlin.internal.labelOf
import kotlin.enums.enumEntries
import kotlin.reflect.KProperty

/** A switch. Without a label, `stop_in_air` is shown as `Stop in air`. */
public fun Settings.toggle(
    id: String,
    initial: Boolean = false,
    label: String = labelOf(id),
): Toggle = toggle(id, label, initial)

/** A number in a range. The format has one `%f` or `%.Nf`, as in `%.1f s`. */
public fun Settings.slider(
    id: String,
    range: ClosedFloatingPointRange<Double>,
    initial: Double = range.start,
    label: String = labelOf(id),
    format: String = "%.2f",
): Setting<Double> = slider(id, label, initial, range.start, range.endInclusive, format)

/** A whole number in a range. */
public fun Settings.slider(
    id: String,
    range: IntRange,
    initial: Int = range.first,
    label: String = labelOf(id),
): Setting<Int> = wholeSlider(id, label, initial, range.first, range.last)

/** One of some values, each shown as its `toString()`. */
public fun <T : Any> Settings.choice(
    id: String,
    choices: List<T>,
    initial: T = choices.first(),
    label: String = labelOf(id),
): Setting<T> = choice(id, label, initial, choices)

/** One of an enum's constants. */
public inline fun <reified E : Enum<E>> Settings.choice(
    id: String,
    initial: E,
    label: String = labelOf(id),
): Setting<E> = choice(id, label, initial, enumEntries<E>())

/** Lets a property stand for a setting: `val speed by settings.slider("speed", 0.5..2.0)`. */
@Suppress("NOTHING_TO_INLINE") // Inlined, the caller needs no KProperty.
public inline operator fun <T : Any> Setting<T>.getValue(
    owner: Any?,
    property: KProperty<*>,
): T = get()

/** Assigning to such a property changes the setting, as the player would. */
@Suppress("NOTHING_TO_INLINE")
public inline operator fun <T : Any> Setting<T>.setValue(
    owner: Any?,
    property: KProperty<*>,
    value: T,
): Unit = set(value)
