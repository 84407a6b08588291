/** Runs a plugin's Luau in the VM, and passes its calls to the game. */
@NullMarked
package dev.kickturn.host.internal.luau;

import org.jspecify.annotations.NullMarked;
