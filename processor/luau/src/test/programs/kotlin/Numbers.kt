package numbers

import kotlin.math.*
import kotlin.random.Random
import kotlin.random.nextInt
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit
import kotlin.time.toDuration

fun show(vararg values: Any?) = println(values.joinToString(" "))

fun durations() {
    val all = listOf(0.5.seconds, 90.minutes, (-250).milliseconds, 1234567.nanoseconds, 3L.days, 1e6.days, Duration.ZERO, Duration.INFINITE)
    for (time in all) {
        show(time, time.toDouble(DurationUnit.SECONDS), time.inWholeMilliseconds, time.inWholeNanoseconds, time.inWholeMinutes)
        show(time + 1.5.hours, time - 1.nanoseconds, time * 3, time * 0.1, time / 7, time / 2.seconds, -time, time.absoluteValue)
        show(time > 1.seconds, time.isPositive(), time.isFinite(), time.toIsoString(), time.toInt(DurationUnit.HOURS))
        show(time.toString(DurationUnit.SECONDS, 2), time.toString(DurationUnit.MINUTES))
    }
    show(all.sorted(), all.max(), 5.toDuration(DurationUnit.MICROSECONDS), 2.seconds.coerceAtMost(1.seconds), DurationUnit.entries)
    show(Duration.parse("1h 30m"), Duration.parseOrNull("PT0.25S"), Duration.parseOrNull("soon"), runCatching { Double.NaN.seconds })
    show(listOf(125, 1005, -2500, 999, -1).flatMap { time -> listOf(0, 2, 12).map { time.milliseconds.toString(DurationUnit.SECONDS, it) } })
    100.5.seconds.toComponents { minutes, seconds, nanos -> show(minutes, seconds, nanos) }
}

fun maths(x: Double) {
    show(x.roundToInt(), x.roundToLong(), round(x), floor(x), ceil(x), truncate(x), abs(x), x.sign, x.toInt(), x.mod(2.0), x % 2)
    show(sqrt(abs(x)), x.pow(2), hypot(3.0, 4.0), max(x, 1.0), minOf(x, 0.0, 1.0), x.withSign(-1), x.toFloat().roundToInt())
    show(listOf(sin(x), atan2(x, PI), ln(E), log2(8.0), log(9.0, 3.0), exp(x), asinh(x)).map { (it * 1e9).roundToLong() })
    show(x.isNaN(), x.toBits(), x.nextUp(), x.ulp, x.toInt().floorDiv(2), x.toInt().mod(3), x.toLong().absoluteValue)
}

fun integers(n: Int) {
    show(n shl 30, n ushr 1, n.inv(), n.countOneBits(), n.rotateLeft(4), n.toString(2), n.toByte(), n.toLong() * Int.MAX_VALUE)
    show(n.toUInt(), n.toUInt() / 7u, n.toULong(), n.toULong() % 1000u, n.toUByte(), n.toUInt() > 1u, n.toUInt().toDouble(), n.toHexString())
}

fun randoms() {
    val random = Random(42)
    show(random.nextInt(), random.nextInt(10), random.nextInt(5..7), random.nextLong(), random.nextLong(1000), random.nextBoolean())
    show(random.nextDouble(), random.nextDouble(1.0, 2.0), random.nextFloat(), random.nextBytes(3).toList(), Random(1L shl 40).nextInt())
    show((1..9).shuffled(random), listOf("a", "b", "c").random(random), ('a'..'z').random(random), runCatching { random.nextInt(0) })
    show(Random.nextInt(3) in 0..2, Random.nextDouble() < 1, (1..5).shuffled().sorted(), listOf(7).random(), (1..6).random() in 1..6)
    show(List(200) { Random.nextInt(4) }.toSortedSet(), List(200) { Random.nextBoolean() }.toSortedSet())
}

fun main() {
    durations()
    listOf(2.5, -3.5, 0.49).forEach(::maths)
    show(runCatching { Double.NaN.roundToInt() })
    listOf(5, -300).forEach(::integers)
    randoms()
}
