/** The skater that clips are drawn over: what the host needs of one, and a simulated one. */
@NullMarked
package dev.kickturn.host.skater;

import org.jspecify.annotations.NullMarked;
