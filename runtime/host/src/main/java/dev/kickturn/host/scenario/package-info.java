/** Scenario files: what the skater and the player do, and when. */
@NullMarked
package dev.kickturn.host.scenario;

import org.jspecify.annotations.NullMarked;
