package com.example

/** Adds up the better half of 200 scores, each doubled. */
class Scores {
    private val scores = List(200) { it * 37 % 1000 }
    private var ticks = 0

    fun nextTotal(): Int {
        val least = 450 + ticks++ % 100
        return scores.filter { it >= least }.map { it * 2 }.sum()
    }
}
