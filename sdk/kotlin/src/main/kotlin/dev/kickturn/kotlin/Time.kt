package dev.kickturn.kotlin

import dev.kickturn.Tick
import dev.kickturn.Timer
import dev.kickturn.Timers
import dev.kickturn.kotlin.internal.inSeconds
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

/** The time since the update before this one. */
public val Tick.duration: Duration get() = seconds().seconds

/** Runs a task once. */
public fun Timers.after(
    delay: Duration,
    task: () -> Unit,
): Timer = after(delay.inSeconds, task)

/** Runs a task repeatedly, with a wait of a millisecond or more before each run. */
public fun Timers.every(
    wait: Duration,
    task: () -> Unit,
): Timer = every(wait.inSeconds, task)
