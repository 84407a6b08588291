/** Runs as the command line, Maven and the JUnit extension offer them. */
@NullMarked
package dev.kickturn.host.internal.run;

import org.jspecify.annotations.NullMarked;
