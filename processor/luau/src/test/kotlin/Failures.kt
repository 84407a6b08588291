package failures

import kotlin.properties.Delegates

// Each exception must be placed at its marked line. They are thrown from the top down.

lateinit var stance: String // error: UninitializedPropertyAccessException

fun absent(): String? = null

fun greet(name: String) = println(name)

fun bangBang() {
    absent()
    greet(absent()!!) // error: NullPointerException
}

fun lateInit() {
    println(stance)
}

fun library() {
    listOf(1, 2).single() // error: IllegalArgumentException
}

fun inlinedFunction() {
    absent()
    listOf(1, 2).first { it > 2 } // error: NoSuchElementException
}

fun inlinedRequire() {
    absent()
    require(absent() != null) { "a name" } // error: IllegalArgumentException
}

fun copiedObject() {
    var score by Delegates.observable(0) { _, _, new ->
        listOf(1).first { it > new } // error: NoSuchElementException
    }
    score = 1
}

fun copiedComparator() {
    listOf(1, 0).sortedBy {
        1 / it // error: ArithmeticException
    }
}

fun suspended() {
    sequence {
        yield(1)
        error("spent") // error: IllegalStateException
    }.toList()
}

fun main() {
    val failures =
        listOf(
            ::lateInit,
            ::bangBang,
            ::library,
            ::inlinedFunction,
            ::inlinedRequire,
            ::copiedObject,
            ::copiedComparator,
            ::suspended,
        )
    failures.forEach { runCatching(it).exceptionOrNull()?.printStackTrace(System.out) }
}
