/** Luau as a syntax tree, with the parser that reads the runtime and the one printer. */
@NullMarked
package dev.kickturn.luau.internal.syntax;

import org.jspecify.annotations.NullMarked;
