/** Holds the model against the game's rules, which {@code dev.kickturn.formats} states. */
@NullMarked
package dev.kickturn.processor.internal.check;

import org.jspecify.annotations.NullMarked;
