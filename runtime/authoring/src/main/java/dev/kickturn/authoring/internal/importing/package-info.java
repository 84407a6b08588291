/**
 * Turns motion files into clips. A reader for each format gives a {@code Take}, which is the file's
 * own skeleton in motion; {@code matching} and {@code retargeting} put any take on the skater.
 */
@NullMarked
package dev.kickturn.authoring.internal.importing;

import org.jspecify.annotations.NullMarked;
