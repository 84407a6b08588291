/**
 * What the game offers a plugin, by name. It is read from ReSkate's manual and source, and is a
 * lower bound for the newest build.
 */
@NullMarked
package dev.kickturn.catalog.internal;

import org.jspecify.annotations.NullMarked;
