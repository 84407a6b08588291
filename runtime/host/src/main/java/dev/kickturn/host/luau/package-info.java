/** The real Luau VM, which runs in a Node process and is installed on first use. */
@NullMarked
package dev.kickturn.host.luau;

import org.jspecify.annotations.NullMarked;
