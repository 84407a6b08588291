/** The Maven goals. They read the project and leave the work to the other modules. */
@NullMarked
package dev.kickturn.maven;

import org.jspecify.annotations.NullMarked;
