package properties

import kotlin.properties.Delegates
import kotlin.properties.PropertyDelegateProvider
import kotlin.properties.ReadOnlyProperty
import kotlin.properties.ReadWriteProperty
import kotlin.reflect.KMutableProperty0
import kotlin.reflect.KProperty

class Named<T>(
    private var value: T,
) : ReadWriteProperty<Any?, T> {
    override fun getValue(
        thisRef: Any?,
        property: KProperty<*>,
    ): T = value.also { println("get ${property.name} of ${thisRef != null}") }

    override fun setValue(
        thisRef: Any?,
        property: KProperty<*>,
        value: T,
    ) {
        println("set ${property.name} to $value")
        this.value = value
    }
}

val asked = mutableListOf<KProperty<*>>()

class Echo {
    operator fun getValue(
        thisRef: Any?,
        property: KProperty<*>,
    ) = property.name.uppercase().also { asked += property }
}

fun setting(initial: Int) =
    PropertyDelegateProvider { _: Any?, property ->
        println("declared ${property.name}")
        ReadOnlyProperty<Any?, Int> { _, _ -> initial }
    }

val topLevel by Echo()
var counter by Named(1)
val expensive by lazy { "computed".also(::println) }

class Skater(
    values: Map<String, Any?>,
) {
    val name: String by values
    val missing: Int by values
    val volume by setting(7)
    var speed by Named(2.5)
    var pace by this::speed
    var score by Delegates.observable(0) { property, old, new -> println("${property.name}: $old -> $new") }
    var lives by Delegates.vetoable(3) { _, _, new -> new >= 0 }
    var board: String by Delegates.notNull()
    val plain by lazy(LazyThreadSafetyMode.NONE) { name.length }
    val published by lazy(LazyThreadSafetyMode.PUBLICATION) { name.reversed() }
    lateinit var stance: String
    var height = 0
        set(value) {
            field = value.coerceIn(0, 10)
        }

    fun hasStance() = ::stance.isInitialized

    fun push(times: Int = 1) = "$name pushes $times"

    companion object {
        val shared by Echo()
    }
}

val Skater.initial get() = name.first()

fun twice(number: Int) = number * 2

fun bump(property: KMutableProperty0<Int>) = property.set(property.get() + 1)

fun attempt(action: () -> Any?) = println(runCatching(action).fold({ "ok $it" }, { "$it" }))

fun kindOfFailure(action: () -> Any?) = println(runCatching(action).exceptionOrNull()?.javaClass?.name)

fun delegates(skater: Skater) {
    val local by Echo()
    var changing by Named("a")
    val late by lazy { topLevel + Skater.shared }
    changing += local
    counter++
    skater.pace *= 2
    skater.score += 5
    skater.lives = -1
    skater.height = 99
    println("$changing $late $expensive $expensive ${skater.volume} ${skater.lives} ${skater.height}")
    println("${skater.plain} ${skater.published} ${skater.hasStance()}")
    attempt { skater.board }
    attempt { skater.missing }
    attempt { skater.stance }
    skater.stance = "goofy"
    println(skater.hasStance())

    var tries = 0
    val flaky = lazy { if (tries++ == 0) error("not yet") else tries }
    println("$flaky ${flaky.isInitialized()}")
    repeat(3) { attempt(flaky::value) }
    println("$flaky ${lazyOf(4).value}")
}

fun references(skater: Skater) {
    bump(skater::score)
    bump(::counter)
    listOf<(String) -> Unit>(::print, ::println).forEach { it(asked.joinToString { property -> property.name }) }
    listOf(skater::name, { "!" }).forEach { println(it()) }
    println(listOf(skater).map(Skater::name) + listOf(skater).map(Skater::initial) + listOf("ab").map(String::length))
    println("${Skater::speed.name} ${::twice.name} ${Skater::push.name} ${(::Skater)(mapOf("name" to "Jo")).name}")
    println(listOf(1, 2).map(::twice).map(skater::push))
    val withDefault: () -> String = skater::push
    println(withDefault())
    println(listOf(::twice == ::twice, Skater::name == Skater::name, skater::name == skater::speed))
    println("${Skater::class.simpleName} ${skater::class.qualifiedName} ${skater::class == Skater::class}")
    println("${1::class.simpleName} ${"a"::class.qualifiedName} ${Skater::class.java.name} ${Skater::class.isInstance(1)}")
    println("${IntArray::class.simpleName} ${List::class.qualifiedName} ${Skater.Companion::class.qualifiedName}")
    println("${object {}::class.simpleName} ${Int::class == Int::class.javaObjectType.kotlin} ${Int::class.isInstance(1)}")
}

fun nulls(nothing: String?) {
    val anything: Any? = nothing ?: 12
    println("${nothing?.length} ${nothing.orEmpty()} ${nothing.isNullOrBlank()} ${anything as? String} ${anything as Int + 1}")
    kindOfFailure { nothing!!.length }
    attempt { nothing as String }
    attempt { require(nothing != null) }
    attempt { requireNotNull(nothing) { "a name" } }
    attempt { check(false) { "a state" } }
    attempt { checkNotNull(nothing) }
    attempt { TODO("later") }
    attempt { Skater(ThreadLocal<Map<String, Int>>().get()) }
    attempt { listOf("a").stream().map { nothing }.map(::println).toList() }
    println(Exception("outer", Error("inner")).stackTraceToString().lines().filter { ": " in it }.map { it.substringBefore(" (") })
    kindOfFailure { anything as String }
    kindOfFailure { anything as MutableList<*> }
    kindOfFailure { (anything as () -> Int)() }
    println(runCatching { 1 / (anything - 12) }.map { it + 1 }.recover { -1 }.onSuccess(::println))
}

fun main() {
    val skater = Skater(mapOf("name" to "Sam"))
    delegates(skater)
    references(skater)
    nulls(null)
}
