/**
 * Compiles a plugin's bytecode to one Luau file, in four stages.
 *
 * <ol>
 *   <li>{@code analysis}: TeaVM finds the code that the entry reaches, and the types that flow to
 *       each variable. What cannot run in the game is reported here.
 *   <li>{@code optimise}: each method is resolved, inlined and simplified, keeping Java's order of
 *       effects and exceptions. TeaVM's own optimiser does not keep it, so it is not used.
 *   <li>{@code structure}: its blocks become nested statements and expressions.
 *   <li>{@code emit}: methods, classes and the pieces of the runtime that they name become text.
 * </ol>
 */
@NullMarked
package dev.kickturn.luau.internal;

import org.jspecify.annotations.NullMarked;
