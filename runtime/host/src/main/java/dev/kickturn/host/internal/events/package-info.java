/** What the skater and the player can do in a scenario, or on the live page. */
@NullMarked
package dev.kickturn.host.internal.events;

import org.jspecify.annotations.NullMarked;
