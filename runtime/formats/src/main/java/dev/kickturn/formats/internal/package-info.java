/** Files and messages, as every tool of Kickturn's reads and writes them. */
@NullMarked
package dev.kickturn.formats.internal;

import org.jspecify.annotations.NullMarked;
