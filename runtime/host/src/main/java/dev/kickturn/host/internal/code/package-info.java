/** Opens a plugin's files and starts its code. */
@NullMarked
package dev.kickturn.host.internal.code;

import org.jspecify.annotations.NullMarked;
