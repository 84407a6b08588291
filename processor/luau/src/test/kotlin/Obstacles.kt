package obstacles

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.runBlocking
import java.io.File
import kotlin.concurrent.thread

// The export must fail at just the marked lines, with the advice that they quote.

fun threads() {
    thread { println("later") } // error: Timers
}

fun dispatchers() {
    runBlocking(Dispatchers.Default) { println("elsewhere") } // error: Timers
}

fun members() {
    println(String::class.members) // error: no reflection
}

fun returnType() {
    println(::members.returnType) // error: no reflection
}

fun files() {
    File("scores.txt").useLines { it.count() } // error: Storage
}

inline fun slowly(action: () -> Unit) {
    Thread.sleep(5)
    action()
}

inline fun verySlowly(action: () -> Unit) = slowly(action)

fun inlinedFunction() {
    println("first")
    verySlowly { println("then") } // error: Timers
}

fun inlinedLambda() {
    listOf(1L, 2L).forEach {
        Thread.sleep(it) // error: Timers
    }
}

fun copiedObject() {
    listOf("a", "b").sortedBy {
        File(it).length() // error: Storage
    }
}

fun script() {
    println(Regex("\\p{IsGreek}")) // error: general categories
}

fun main() {
    threads()
    dispatchers()
    members()
    returnType()
    files()
    inlinedFunction()
    inlinedLambda()
    copiedObject()
    script()
}
