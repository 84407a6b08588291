/**
 * Drives and watches parts of the simulated game. Get one from {@code Host.driver} or {@code
 * Playtest.driver}. Only Kickturn implements these interfaces, so they may gain methods.
 */
@NullMarked
package dev.kickturn.host.drivers;

import org.jspecify.annotations.NullMarked;
