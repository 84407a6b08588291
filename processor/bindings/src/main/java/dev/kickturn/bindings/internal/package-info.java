/**
 * Turns an interface with {@code @GameApi} into a class that calls the game. The API's own
 * declarations go through here too, so this module knows the API only by name.
 */
@NullMarked
package dev.kickturn.bindings.internal;

import org.jspecify.annotations.NullMarked;
