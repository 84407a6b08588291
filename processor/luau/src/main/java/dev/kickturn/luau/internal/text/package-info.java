/** Luau as text: tokens, expressions with their precedence, templates and literals. */
@NullMarked
package dev.kickturn.luau.internal.text;

import org.jspecify.annotations.NullMarked;
