/** What every simulated group of calls is built from. */
@NullMarked
package dev.kickturn.host.internal.base;

import org.jspecify.annotations.NullMarked;
