package dev.kickturn.kotlin

import dev.kickturn.Json
import dev.kickturn.Storage
import kotlin.properties.ReadWriteProperty
import kotlin.reflect.KProperty

/**
 * A property that outlasts the game. It is read once, and stored whenever it is set.
 *
 * ```
 * class Spots(storage: Storage, json: Json<List<Spot>>) {
 *     var all by storage.stored("spots", json, emptyList())
 * }
 * ```
 */
public fun <T : Any> Storage.stored(
    key: String,
    type: Json<T>,
    initial: T,
): ReadWriteProperty<Any?, T> =
    object : ReadWriteProperty<Any?, T> {
        private var current = get(key, type, initial)

        override fun getValue(
            thisRef: Any?,
            property: KProperty<*>,
        ): T = current

        override fun setValue(
            thisRef: Any?,
            property: KProperty<*>,
            value: T,
        ) {
            set(key, type, value)
            current = value
        }
    }
