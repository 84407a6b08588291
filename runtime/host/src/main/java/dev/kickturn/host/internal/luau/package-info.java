/**
 * The Luau engine. The JVM and a driver written in Luau exchange plain values through a Node
 * process; only the JVM's side knows the shapes of the game's calls.
 */
@NullMarked
package dev.kickturn.host.internal.luau;

import org.jspecify.annotations.NullMarked;
