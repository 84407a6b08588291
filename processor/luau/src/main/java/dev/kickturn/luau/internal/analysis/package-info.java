/** Finds the classes and methods that a plugin reaches, and refuses what cannot run in the game. */
@NullMarked
package dev.kickturn.luau.internal.analysis;

import org.jspecify.annotations.NullMarked;
