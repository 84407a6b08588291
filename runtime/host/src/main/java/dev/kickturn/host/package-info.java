/**
 * Plays plugins by the game's rules.
 *
 * <p>{@link dev.kickturn.host.Host} runs them over any {@link dev.kickturn.host.skater.Skater};
 * {@link dev.kickturn.host.Simulation} adds the simulated one and a fixed rate. Time is virtual, so
 * the same calls always give the same updates. Nothing here is for sharing between threads.
 */
@NullMarked
package dev.kickturn.host;

import org.jspecify.annotations.NullMarked;
