/**
 * What a run did. Only Kickturn implements these interfaces, and later releases may add methods,
 * kinds and constants.
 */
@NullMarked
package dev.kickturn.host.report;

import org.jspecify.annotations.NullMarked;
