package language

import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.resume
import kotlin.coroutines.resumeWithException
import kotlin.coroutines.startCoroutine
import kotlin.coroutines.suspendCoroutine
import kotlin.enums.enumEntries

sealed interface Event {
    data class Landed(
        val trick: String,
        val height: Double = 1.5,
        val spins: List<Int> = emptyList(),
    ) : Event

    data class Bailed(
        val speed: Float,
        val at: Long,
        val by: Char?,
    ) : Event

    data object Reset : Event
}

enum class Stance(
    val bonus: Int,
) {
    REGULAR(0),
    SWITCH(2) {
        override fun label() = "sw"
    },
    FAKIE(1),
    ;

    open fun label() = name.lowercase()
}

@JvmInline
value class Metres(
    val value: Double,
) : Comparable<Metres> {
    init {
        require(value >= 0) { "negative: $value" }
    }

    operator fun plus(other: Metres) = Metres(value + other.value)

    override fun compareTo(other: Metres) = value.compareTo(other.value)
}

object Registry {
    const val LIMIT = 3
    val names = mutableListOf("first")

    init {
        println("registry starts")
    }

    operator fun get(index: Int) = names[index]

    operator fun plusAssign(name: String) {
        names += name
    }

    operator fun contains(name: String) = name in names
}

fun interface Scorer {
    fun score(points: Int): Int

    fun twice(points: Int) = score(score(points))
}

class Doubled(
    inner: Scorer,
) : Scorer by inner {
    inner class View {
        fun show() = score(1)
    }

    companion object Factory {
        @JvmStatic fun of(bonus: Int) = Doubled { it * 2 + bonus }
    }
}

class Resource : AutoCloseable {
    override fun close() = throw IllegalStateException("closing")
}

fun describe(event: Event) =
    when (event) {
        is Event.Landed if event.height > 2 -> "big ${event.trick}"
        is Event.Landed -> event.trick
        is Event.Bailed -> "bail at ${event.speed}"
        Event.Reset -> "$event"
    }

fun classify(value: Any?) =
    when (value) {
        null -> "nothing"
        0, 1 -> "bit"
        in 2..9 -> "digit"
        "ollie", "Aa", "BB" -> "word"
        is IntArray -> value.contentToString()
        is Function1<*, *> -> "function"
        is Collection<*> -> "${value.size} items"
        else -> "other"
    }

fun combo(
    vararg tricks: String,
    separator: String = " + ",
    points: Int = tricks.size * 10,
) = tricks.joinToString(separator, postfix = " = $points")

inline fun <reified T> firstOf(vararg values: Any) = values.filterIsInstance<T>().firstOrNull() to T::class.simpleName

tailrec fun gcd(
    a: Long,
    b: Long,
): Long = if (b == 0L) a else gcd(b, a % b)

infix fun Int.by(other: Int) = this * other

fun classes() {
    val landed = Event.Landed("kickflip", spins = listOf(180))
    val events = listOf(landed, landed.copy(height = 3.0), Event.Bailed(2.5f, 1L shl 40, 'x'), Event.Reset)
    val (trick, height) = landed
    println("$events ${events.map(::describe)} ${events.map { it.hashCode() }} $trick $height ${landed == landed.copy()}")
    println("${Stance.entries} ${Stance.entries.map { it.label() }} ${Stance.valueOf("FAKIE").ordinal}")
    println("${enumEntries<Stance>().indexOf(Stance.SWITCH)} ${enumValueOf<Stance>("SWITCH") > Stance.FAKIE}")
    println(runCatching { Stance.entries[3] })
    for (stance in Stance.entries) {
        when (stance) {
            Stance.REGULAR -> continue
            Stance.SWITCH, Stance.FAKIE -> println(stance.bonus)
        }
    }
    println("${listOf(Metres(2.0), Metres(0.5) + Metres(1.0)).sorted()} ${runCatching { Metres(-1.0) }}")
    println(Registry.LIMIT)
    Registry += "second"
    println("${Registry[1]} ${"third" in Registry} ${Doubled.of(1).twice(3)} ${Doubled.of(2).View().show()}")
    println(runCatching { Resource().use { error("using") } }.exceptionOrNull()?.let { "$it ${it.suppressedExceptions}" })
}

fun functions() {
    println(listOf(null, 1, 5, "BB", intArrayOf(1), { it: Int -> it }, setOf(1), 2.0).map(::classify))
    println(listOf(combo(), combo("a", *arrayOf("b", "c"), "d", points = 1), combo(separator = "/", tricks = arrayOf("x", "y"))))
    println("${firstOf<String>(1, "a")} ${gcd(1071, 462)} ${6 by 7} ${intArrayOf(1, *intArrayOf(2, 3), 4).sum()}")
    var calls = 0
    var total = 0.0

    fun count(amount: Double) {
        calls++
        total += amount
    }
    val counters = List(3) { index -> { count(index * 0.5) } }
    counters.forEach { it() }
    val shout: StringBuilder.(Int) -> Unit = { append("!".repeat(it)) }
    println(StringBuilder("$calls $total").apply { shout(2) }.let { "$it" }.run { takeUnless { isEmpty() } })
    outer@ for (row in 1..3) {
        for (column in 1..3) {
            if (column > row) continue@outer
            if (row == 3) break@outer
            print("$row$column ")
        }
    }
    val parsed =
        try {
            "x".toInt()
        } catch (e: NumberFormatException) {
            e.message
        } finally {
            println("finally")
        }
    println(synchronized(counters) { "$parsed $Unit" })
    println(DeepRecursiveFunction<Int, Int> { if (it == 0) 0 else callRecursive(it - 1) + 1 }(1000))
}

fun ranges(three: Int) {
    val ranges = listOf(1..three, 1..<three, three..1, 10 downTo 1 step three, (1..10 step 4).reversed(), 'a'..'e' step 2, 1L..3L)
    ranges.forEach { println("$it ${it.toList()} ${it.hashCode()}") }
    for (index in 9 downTo 0 step three) print(index)
    for (index in Int.MAX_VALUE - 1..Int.MAX_VALUE) print(" $index")
    println(" ${0.5 in 0.0..1.0} ${0f..<1f} ${"b" in "a".."c"} ${7.coerceIn(1..three)} ${2.5.coerceIn(0.0..1.0)}")
    println("${runCatching { 1..2 step three - 3 }} ${runCatching { 1.coerceIn(three, 0) }}")
}

fun suspensions() {
    val waiting = ArrayDeque<Continuation<Int>>()

    suspend fun next() = suspendCoroutine(waiting::addLast)
    suspend {
        println(suspendCoroutine<String> { it.resume("at once") })
        println(runCatching { suspendCoroutine<Int> { it.resumeWithException(Exception("early")) } })
        next() + next()
    }.startCoroutine(Continuation(EmptyCoroutineContext, ::println))
    waiting[0].resume(1)
    println(runCatching { waiting[0].resume(5) })
    waiting[1].resume(2)
}

fun main() {
    classes()
    functions()
    ranges(3)
    suspensions()
}
