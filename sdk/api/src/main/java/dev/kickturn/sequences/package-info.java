/**
 * Chooses what a character shows: rules propose names, hooks may overrule them, the first name that
 * is defined wins, and a {@link dev.kickturn.sequences.Stage} fades to it if it is new.
 *
 * <p>{@link dev.kickturn.sequences.Selector} is that mechanism; the rules for a skater and for a
 * kart are presets of it. A plugin asks for {@link dev.kickturn.dsl.Sequences}. A game may
 * implement these interfaces; any method that they gain will have a default.
 */
@ApiPackage
@NullMarked
package dev.kickturn.sequences;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
