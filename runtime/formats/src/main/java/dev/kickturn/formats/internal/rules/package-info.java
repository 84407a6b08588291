/**
 * The game's and Thunderstore's rules for names. The processor applies them to annotation values,
 * and the host to the arguments of calls.
 *
 * <p>A {@code fault} method returns a sentence that quotes the value and states the rule, or
 * nothing if the value is fine.
 */
@NullMarked
package dev.kickturn.formats.internal.rules;

import org.jspecify.annotations.NullMarked;
