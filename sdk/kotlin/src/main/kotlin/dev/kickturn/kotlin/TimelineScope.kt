package dev.kickturn.kotlin

import dev.kickturn.Animation
import dev.kickturn.Clip
import dev.kickturn.dsl.Timeline
import dev.kickturn.dsl.Timelines
import dev.kickturn.kotlin.internal.inSeconds
import dev.kickturn.layers.Track
import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.cancellation.CancellationException
import kotlin.coroutines.resume
import kotlin.coroutines.resumeWithException
import kotlin.coroutines.startCoroutine
import kotlin.coroutines.suspendCoroutine
import kotlin.time.Duration

/**
 * Runs code that can wait, from now until its first wait. Cancelling the timeline throws a
 * [CancellationException] at the wait, so `finally` blocks run.
 *
 * ```
 * timelines.launch {
 *     animator.play(Layers.WAVE).await()
 *     hud.toast("Hello")
 *     delay(0.5.seconds)
 *     animation.playThrough(Clips.BOW)
 * }
 * ```
 */
public fun Timelines.launch(block: suspend TimelineScope.() -> Unit): Timeline {
    val timeline = start()
    val completion =
        Continuation<Unit>(EmptyCoroutineContext) { result ->
            if (result.exceptionOrNull() !is CancellationException) result.getOrThrow()
        }
    return timeline.run(Runnable { block.startCoroutine(TimelineScope(timeline), completion) })
}

/** What code in a timeline can wait for. Each wait is a step of the [Timeline]. */
public class TimelineScope internal constructor(
    private val timeline: Timeline,
) {
    private var waiting: Continuation<Unit>? = null

    init {
        timeline.onCancel { take()?.resumeWithException(cancellation()) }
    }

    /** Waits for some time. */
    public suspend fun delay(time: Duration): Unit = after { waitSeconds(time.inSeconds) }

    /** Waits unless, or until, a condition holds. */
    public suspend fun awaitUntil(condition: () -> Boolean): Unit = after { waitUntil(condition) }

    /** Waits until the track begins to fade out. Cancelling stops it. */
    public suspend fun Track.await(): Unit = after { play { this@await } }

    /** Plays a clip, and waits until it has ended. A refusal is logged, and ends the wait. */
    public suspend fun Animation.playThrough(clip: Clip): Unit = after { play(this@playThrough, clip) }

    /** Waits for the next time that the event comes, and returns it. */
    public suspend fun <E : Any> Timelines.Signal<E>.await(): E {
        after { waitFor(this@await) }
        return latest().orElseThrow()
    }

    private suspend fun after(step: Timeline.() -> Unit) {
        if (!timeline.isRunning) throw cancellation()
        timeline.step()
        suspendCoroutine { continuation ->
            waiting = continuation
            timeline.run(Runnable { take()?.resume(Unit) })
        }
    }

    private fun take() = waiting.also { waiting = null }

    private fun cancellation() = CancellationException("the timeline was cancelled")
}
