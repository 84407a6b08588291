package suspension

// A suspending function jumps into the middle of its loops and try blocks when it is resumed.

fun nested(rows: Int) =
    sequence {
        outer@ for (row in 0 until rows) {
            var wide = row.toLong() shl 40
            for (column in row downTo 0) {
                if (column == 2) continue@outer
                yield("$row.$column $wide")
                wide++
                if (row + column == 5) break@outer
            }
            yield("end of $row")
        }
    }

fun guarded(divisors: List<Int>) =
    sequence {
        var total = 0.5
        for (divisor in divisors) {
            try {
                yield("before $total")
                total += 12 / divisor
                while (total > 6) {
                    total -= 4
                    yield("down to $total")
                }
            } catch (e: ArithmeticException) {
                yield("caught at $total")
            } finally {
                yield("after $total")
            }
        }
    }

fun walk(depth: Int): Sequence<Int> =
    sequence {
        var round = 0
        do {
            if (round % 2 == 0) yield(depth) else if (depth > 0) yieldAll(walk(depth - 1))
        } while (++round < 3)
    }

// An inline function's try block may start with values on the stack, and return from its caller.
inline fun <T> attempt(
    fallback: T,
    body: () -> T,
): T =
    try {
        body()
    } catch (e: RuntimeException) {
        fallback
    } finally {
        print("<")
    }

fun mixed(divisor: Int): String {
    var seen = 1
    return "${seen++} ${100L + attempt(-1) { if (divisor < 0) return "early $seen" else seen++ / divisor }} $seen"
}

open class Greeter {
    open fun greet(times: Int = 2): String = (1..times).joinToString { "hello $it" }
}

class Brief : Greeter() {
    override fun greet(times: Int) = "hi"

    fun later() = { super.greet(1) }
}

fun main() {
    println(nested(5).toList())
    println(guarded(listOf(1, 0, 6)).toList())
    println(walk(2).toList())
    for (divisor in -1..1) println(mixed(divisor))
    println(listOf(Greeter(), Brief()).map { it.greet() } + Brief().later()())
}
