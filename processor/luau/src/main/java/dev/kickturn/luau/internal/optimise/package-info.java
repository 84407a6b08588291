/**
 * Prepares one method at a time for Luau, on TeaVM's SSA form. No pass moves or drops anything that
 * has an effect or may throw.
 */
@NullMarked
package dev.kickturn.luau.internal.optimise;

import org.jspecify.annotations.NullMarked;
