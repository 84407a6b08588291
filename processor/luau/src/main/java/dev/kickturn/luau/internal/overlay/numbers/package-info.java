/** Parsing, formatting and careful arithmetic, for the stand-ins that need them. */
@NullMarked
package dev.kickturn.luau.internal.overlay.numbers;

import org.jspecify.annotations.NullMarked;
