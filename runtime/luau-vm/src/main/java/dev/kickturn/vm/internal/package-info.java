/**
 * The Luau VM. The JVM and a driver written in Luau exchange plain values through a Node process.
 * Nothing here knows the game.
 */
@NullMarked
package dev.kickturn.vm.internal;

import org.jspecify.annotations.NullMarked;
