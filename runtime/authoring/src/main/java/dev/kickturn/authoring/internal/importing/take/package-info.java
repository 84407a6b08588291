/** A motion file's own skeleton in motion, which every reader gives, and what the readers share. */
@NullMarked
package dev.kickturn.authoring.internal.importing.take;

import org.jspecify.annotations.NullMarked;
