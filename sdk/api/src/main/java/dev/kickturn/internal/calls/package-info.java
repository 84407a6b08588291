/**
 * The game's {@code reskate} table, declared once: each call's name, shape and permission.
 *
 * <p>The processor reads permissions from here, and the host enforces them and simulates each call.
 * Units and spellings are the game's own. A call that the game would answer with an error throws
 * {@link java.lang.IllegalArgumentException}; its {@code ok, why} pair is an {@link
 * dev.kickturn.Outcome}, and its nil is null.
 */
@NullMarked
package dev.kickturn.internal.calls;

import org.jspecify.annotations.NullMarked;
