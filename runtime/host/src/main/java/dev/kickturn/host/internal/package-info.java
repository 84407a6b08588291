/** A running plugin, and the gate that its calls go through. */
@NullMarked
package dev.kickturn.host.internal;

import org.jspecify.annotations.NullMarked;
