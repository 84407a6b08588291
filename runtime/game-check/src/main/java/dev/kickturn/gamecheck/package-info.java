/**
 * A plugin that tries Kickturn's assumptions in the game, and writes what it finds to its data
 * folder.
 */
@NullMarked
package dev.kickturn.gamecheck;

import org.jspecify.annotations.NullMarked;
