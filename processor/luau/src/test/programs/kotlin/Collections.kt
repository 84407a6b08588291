package collections

data class Trick(
    val name: String,
    val points: Int,
    val tags: Set<String> = emptySet(),
)

val tricks = listOf(Trick("ollie", 1), Trick("kickflip", 5, setOf("flip")), Trick("heelflip", 5, setOf("flip", "heel")), Trick("shove", 3))

fun show(vararg values: Any?) = println(values.joinToString(" "))

fun lists() {
    val points = tricks.map { it.points }
    show(points.sum(), points.average(), points.max(), points.distinct(), points.reversed(), points.asReversed(), points.indices)
    show(tricks.sortedBy { it.name }.first(), tricks.sortedWith(compareByDescending<Trick> { it.points }.thenBy(Trick::name)).map { it.name })
    show(tricks.maxBy { it.points }.name, tricks.sumOf { it.points * 0.5 }, tricks.flatMap { it.tags }, tricks.partition { it.points > 3 }.second)
    show(points.chunked(3), points.windowed(2), points.zipWithNext(), points zip "abc".toList(), points.runningFold(0, Int::plus))
    show(points.take(2), points.dropLast(1), points.takeLastWhile { it > 1 }, points.slice(1..2), points - 5, points + 9, points.withIndex().last())
    show(points.getOrNull(9), points.singleOrNull(), points.sorted().binarySearch(3), points.sortedDescending(), points.reduce { a, b -> a * b })
    show(listOfNotNull(1, null), listOf(listOf(1), emptyList()).flatten(), listOf(1 to 'a').unzip(), points.joinToString(limit = 2) { "<$it>" })
    show(points == mutableListOf(1, 5, 5, 3), points.hashCode(), emptyList<Int>() == listOf(1).drop(1), Triple(1, 2, 3).toList())
    val built =
        buildList {
            add(3)
            addAll(points)
            removeAt(1)
            sort()
        }
    val changing = points.toMutableList()
    changing.removeAll { it == 5 }
    changing += listOf(8, 2)
    changing[0] = 7
    changing.sortByDescending { it }
    changing.reverse()
    show(built, built.subList(1, 3), changing, changing.removeLastOrNull(), runCatching { (built as MutableList).add(1) })
    show(runCatching { emptyList<Int>().first() }, runCatching { emptyList<Int>()[0] }, runCatching { points.single() })
    val queue = ArrayDeque(points)
    repeat(12) { queue.addFirst(it) }
    queue.add(3, -1)
    show(queue.removeLast(), queue.removeFirst(), queue.firstOrNull(), queue[2], queue, queue.toTypedArray().size)
}

fun mapsAndSets() {
    val byName = tricks.associate { it.name to it.points }
    show(tricks.groupBy({ it.points }, { it.name }), tricks.groupingBy { it.points }.eachCount(), tricks.associateBy { it.name[0] }.keys)
    show(byName.filterValues { it > 1 }.mapValues { (_, points) -> -points }, byName + ("grind" to 2) - "ollie", byName.toSortedMap())
    show(byName.toList(), byName.maxBy { it.value }, byName.getOrElse("x") { 0 }, byName.withDefault { 9 }.getValue("x"), mapOf(1 to 2))
    val counts = mutableMapOf<Char, MutableList<Int>>()
    for ((index, letter) in "banana".withIndex()) counts.getOrPut(letter) { mutableListOf() } += index
    show(counts, hashMapOf("b" to 1, "a" to 2), buildMap { tricks.forEach { put(it.points, it.name) } }, runCatching { byName.getValue("x") })
    val odd = setOf(5, 3, 1)
    show(odd union listOf(2), odd intersect setOf(1, 5), odd - 3, odd.toHashSet(), sortedSetOf(2, 1), buildSet { addAll("hello".toList()) })
}

fun arrays() {
    val squares = IntArray(5) { (it - 2) * (it - 2) }
    val grid = Array(2) { row -> DoubleArray(2) { row + it * 0.5 } }
    val names = tricks.map { it.name }.toTypedArray()
    names.sort()
    show(squares.sorted(), squares.sortedArrayDescending().asList(), (squares + 7).copyOfRange(3, 6).toList(), grid.contentDeepToString())
    show(names.toList(), (names + "z").sliceArray(3..4).contentToString(), names.indexOf("ollie"), arrayOfNulls<Int>(2).filterNotNull())
    show(squares.copyInto(IntArray(6), 1).joinToString(""), squares contentEquals squares.reversedArray(), listOf(1f).toFloatArray().max())
}

fun sequences() {
    val fibonacci =
        sequence {
            var pair = 0L to 1L
            while (true) {
                yield(pair.first)
                pair = pair.second to pair.first + pair.second
            }
        }
    val guarded =
        sequence {
            try {
                yieldAll(listOf(1, 2))
                yieldAll(generateSequence(3) { it + 1 }.take(2))
                error("spent")
            } catch (e: IllegalStateException) {
                yield(-1)
            } finally {
                println("done")
            }
        }
    show(fibonacci.filter { it % 2 == 0L }.drop(1).take(5).toList(), fibonacci.elementAt(90), guarded.toList())
    show(tricks.asSequence().onEach { print("${it.name} ") }.map { it.points }.first { it > 1 })
    show(sequenceOf(3, 1, 3, 2).distinct().sorted().flatMap { sequenceOf(it, -it) }.chunked(4).toList())
    show(generateSequence(1) { it * 2 }.takeWhile { it < 40 }.zipWithNext { a, b -> b - a }.mapIndexed { i, n -> i * n }.sum())
    val once = iterator { yield(1) }.asSequence()
    show(once.count(), runCatching { once.count() })
}

fun main() {
    lists()
    mapsAndSets()
    arrays()
    sequences()
}
