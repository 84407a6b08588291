/**
 * Writes Luau. A string is a Luau string, a long a vector, every other number a number, and a
 * boolean 0 or 1. An object is a table cloned from its class's prototype, whose metatable holds its
 * methods and a flag for each type that code tests for. Only what is named gets written.
 */
@NullMarked
package dev.kickturn.luau.internal.emit;

import org.jspecify.annotations.NullMarked;
