/** The command line. Each command is a thin layer over the formats or the host. */
@NullMarked
package dev.kickturn.cli;

import org.jspecify.annotations.NullMarked;
