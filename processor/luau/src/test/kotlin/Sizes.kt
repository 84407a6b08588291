package sizes

import kotlin.reflect.KProperty
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit

class Name {
    operator fun getValue(
        thisRef: Any?,
        property: KProperty<*>,
    ) = property.name
}

val word: String? get() = System.lineSeparator()

fun answer(yes: Boolean) = println(if (yes) "yes" else "no")

fun nullCheck() = println(word!!)

fun delegates() {
    val name by Name()
    val late by lazy { name }
    println(late)
}

fun list() = listOf("a", "b").map { it + word }.forEach(::println)

fun duration() = answer(0.5.seconds.toDouble(DurationUnit.SECONDS) > 0)

fun searches() = answer("$word".split(",")[0].replace("a", "b").startsWith("b"))

fun regexes() {
    answer(Regex("a+").matches("$word"))
    answer("b+".toRegex(setOf(RegexOption.MULTILINE, RegexOption.COMMENTS)).matches("$word"))
}

fun formats() = println("%s: %03d at %.1f".format(word, 7, 2.5))
